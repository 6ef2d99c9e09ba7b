#include "misfit.h"

namespace snake {
namespace {

/// In the order of game::Direction.
const QStringList arrowKeys{"up", "right", "down", "left"};

/// The snake with a new head, whatever the rules say of that cell.
Picture slid(const game::Game &game, game::Cell head)
{
    const Picture body = Picture(game) - Picture{game.body().back()};
    return game.rules().contains(head) ? body + head : body;
}

} // namespace

QString buttonFor(game::Direction from, game::Direction to)
{
    return to == leftOf(from) ? "a" : "b";
}

QString keyFor(const game::Rules &rules, game::Direction from, game::Direction to)
{
    return rules.turning == game::Turning::Relative ? buttonFor(from, to) : arrowKeys[int(to)];
}

QString keyLabel(const QString &key)
{
    return arrowKeys.contains(key) ? QString(u"↑→↓←"[arrowKeys.indexOf(key)]) : key.toUpper();
}

void failMisfit(const Trial &trial, const Tracker &state, game::Direction direction,
                const Trial::Shown &shown, bool otherPicture)
{
    const auto fail = [&](Complaint complaint, const QString &expected = {},
                          const QString &seen = {}) {
        trial.fail(complaint, expected, seen, shown.time);
    };
    const game::Game &game = state.game();
    const Tracker next = state.after(direction);
    const game::Outcome outcome = next.game().outcome();
    const game::Cell head = game.rules().neighbour(game.head(), direction);
    const Picture &seen = shown.picture;

    if (otherPicture && endsGame(outcome))
        fail(Complaint::NoGameOverPicture);
    // With no new food to show that it had eaten, the snake was not steered any further.
    if (otherPicture && outcome == game::Outcome::Ate && next.after(direction).game().isOver())
        fail(Complaint::NoFood);
    const bool pressed = direction != game.heading();
    const QString button = keyLabel(keyFor(game.rules(), game.heading(), direction));
    const bool hasArrows = game.rules().turning != game::Turning::Relative;
    if (otherPicture)
        fail(Complaint::EndsEarly, trial.describe({head}));
    if (outcome == game::Outcome::HitWall)
        fail(Complaint(int(Complaint::ThroughTop) + int(direction)));
    if (outcome == game::Outcome::HitSelf)
        fail(Complaint::ThroughItself);

    const auto shows = [&](const Picture &snake) {
        return seen.contains(snake)
               && (seen - snake - state.picture()).count() <= (state.awaitsFood() ? 1 : 0);
    };
    if (next.game().body().size() > game.body().size() && seen.contains(slid(game, head))
        && !seen.contains({game.body().back()}))
        fail(Complaint::DoesNotGrow);
    if (outcome == game::Outcome::Ate && next.game().body().size() == game.body().size()
        && seen.contains(Picture(game) + head))
        fail(game.rules().growth == game::Growth::Never ? Complaint::Trail
                                                        : Complaint::GrowsTooSoon);

    if (outcome == game::Outcome::Moved && seen.contains(Picture(game) + head)
        && (seen - Picture(game)).count() <= (state.food() || state.awaitsFood() ? 2 : 1)
        && state.food() != game.body().back())
        fail(Complaint::Trail);
    for (const game::Direction other :
         {game.heading(), leftOf(game.heading()), rightOf(game.heading())}) {
        const game::Cell cell = game.rules().neighbour(game.head(), other);
        if (other == direction || (seen.contains({head}) && state.food() != head)
            || !shows(slid(game, cell)))
            continue;
        if (!pressed)
            fail(Complaint::WrongWay, trial.describe({head}), trial.describe({cell}));
        if (hasArrows)
            fail(other == game.heading() ? Complaint::ArrowIgnored : Complaint::ArrowTurnsWrongWay,
                 button);
        fail(other == game.heading() ? Complaint::DoesNotTurn : Complaint::TurnsWrongWay, button);
    }
    if (const game::Cell corner = game.rules().neighbour(head, game.heading());
        hasArrows && pressed && !seen.contains({head}) && shows(slid(game, corner))
        && direction != opposite(game.heading()))
        fail(Complaint::GoesDiagonally, button);
    if (hasArrows && state.food() && outcome == game::Outcome::Moved
        && seen.contains(next.picture()))
        fail(Complaint::TooMuchFood, {}, trial.describe(seen - next.picture()));
    if (const std::optional<game::Cell> food = state.food();
        food && outcome == game::Outcome::Moved) {
        for (const Picture &snake : {Picture(game), Picture(next.game())}) {
            if (seen.contains(snake) && (seen - snake).count() == 1)
                fail(Complaint::FoodJumps, trial.describe({*food}), trial.describe(seen - snake));
        }
    }
    trial.failPicture(next.picture(), shown);
}

} // namespace snake
