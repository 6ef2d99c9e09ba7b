#include "misfit.h"

namespace snake {
namespace {

using game::Outcome;

/// A picture that came in place of a move. Each `blame` function fails if it finds the cause.
struct Misfit
{
    const Trial &trial;
    const Tracker &state;
    game::Direction direction;
    const Picture &seen;
    Millis time;

    const game::Game &game = state.game();
    const Tracker next = state.after(direction);
    const Outcome outcome = next.game().outcome();
    const game::Cell head = game.rules().neighbour(game.head(), direction);

    [[noreturn]] void failOtherPicture() const
    {
        if (endsGame(outcome))
            trial.failAt(time, Complaint::NoGameOverPicture);
        // With no new food to show that it had eaten, the snake was not steered any further.
        if (outcome == Outcome::Ate && next.after(direction).game().isOver())
            trial.failAt(time, Complaint::NoFood);
        trial.failAt(time, Complaint::EndsEarly, trial.describe({head}));
    }

    void blameLength() const
    {
        const bool grows = next.game().body().size() > game.body().size();
        const bool keptTail = seen.contains(Picture(game) + head);
        const bool everGrows = game.rules().growth != game::Growth::Never;
        if (grows && seen.contains(movedTo(head)) && !seen.contains({game.body().back()}))
            trial.failAt(time, Complaint::DoesNotGrow);
        if (outcome == Outcome::Ate && !grows && keptTail)
            trial.failAt(time, everGrows ? Complaint::GrowsTooSoon : Complaint::Trail);
        if (outcome == Outcome::Moved && keptTail && state.food() != game.body().back()
            && (seen - Picture(game)).count() <= (state.food() || state.awaitsFood() ? 2 : 1))
            trial.failAt(time, Complaint::Trail);
    }

    void blameSteering() const
    {
        using enum Complaint;
        const game::Direction heading = game.heading();
        const QString key = keyLabel(keyFor(game.rules(), heading, direction));
        const bool isArrow =
            conventionsOf(game.rules()).steering == Conventions::Steering::FourArrows;
        for (const game::Direction other : {heading, leftOf(heading), rightOf(heading)}) {
            const game::Cell cell = game.rules().neighbour(game.head(), other);
            if (other == direction || (seen.contains({head}) && state.food() != head)
                || !showsMoveTo(cell))
                continue;
            if (direction == heading)
                trial.fail(WrongWay, trial.describe({head}), trial.describe({cell}), time);
            if (other == heading)
                trial.failAt(time, isArrow ? ArrowIgnored : DoesNotTurn, key);
            trial.failAt(time, isArrow ? ArrowTurnsWrongWay : TurnsWrongWay, key);
        }
        if (isArrow && direction != heading && direction != opposite(heading)
            && !seen.contains({head}) && showsMoveTo(game.rules().neighbour(head, heading)))
            trial.failAt(time, GoesDiagonally, key);
    }

    void blameFood() const
    {
        const std::optional<game::Cell> food = state.food();
        if (!food || outcome != Outcome::Moved)
            return;
        if (conventionsOf(game.rules()).cellsStayDrawn && seen.contains(next.picture()))
            trial.failAt(time, {.complaint = Complaint::TooMuchFood,
                                .seen = trial.describe(seen - next.picture())});
        for (const Picture &snake : {Picture(game), Picture(next.game())}) {
            if (seen.contains(snake) && (seen - snake).count() == 1)
                trial.fail(Complaint::FoodJumps, trial.describe({*food}),
                           trial.describe(seen - snake), time);
        }
    }

    /// The snake with a new head, whatever the rules say of that cell.
    [[nodiscard]] Picture movedTo(game::Cell cell) const
    {
        const Picture body = Picture(game) - Picture{game.body().back()};
        return game.rules().contains(cell) ? body + cell : body;
    }

    [[nodiscard]] bool showsMoveTo(game::Cell cell) const
    {
        const Picture snake = movedTo(cell);
        return seen.contains(snake)
               && (seen - snake - state.picture()).count() <= (state.awaitsFood() ? 1 : 0);
    }
};

} // namespace

Complaint goingThrough(Outcome crash, game::Direction direction)
{
    return crash == Outcome::HitSelf ? Complaint::ThroughItself
                                     : Complaint(int(Complaint::ThroughTop) + int(direction));
}

void failMisfit(const Trial &trial, const Tracker &state, game::Direction direction,
                const Trial::Shown &shown, bool otherPicture)
{
    const Misfit misfit{trial, state, direction, shown.picture, shown.time};
    if (otherPicture)
        misfit.failOtherPicture();
    if (misfit.outcome == Outcome::HitWall || misfit.outcome == Outcome::HitSelf)
        trial.failAt(shown.time, goingThrough(misfit.outcome, direction));
    misfit.blameLength();
    misfit.blameSteering();
    misfit.blameFood();
    trial.failPicture(misfit.next.picture(), shown);
}

} // namespace snake
