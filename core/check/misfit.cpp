#include "misfit.h"

namespace snake {
namespace {

using game::Outcome;

/// For a move that a lesson is about, across an edge or after the backward arrow, anything but
/// that move is its fault.
void blameSpecialMove(const Trial &trial, const ComingMove &move, Millis time)
{
    const game::Game &game = move.state.game();
    const game::Rules &rules = game.rules();
    if (move.direction == opposite(game.heading()))
        trial.failAt(time, rules.turning == game::Turning::Free ? Complaint::DoesNotReverse
                                                                : Complaint::Reverses);
    if (rules.edges == game::Edges::Wrap && move.direction == game.heading()
        && !rules.contains(moved(game.head(), move.direction)))
        trial.failAt(time, Complaint::DoesNotWrap);
}

/// A picture that came in place of a move. Each `blame` function fails if it sees the cause.
struct Misfit
{
    const Trial &trial;
    const ComingMove &move;
    const Picture &seen;
    Millis time;
    const Tracker &state = move.state;
    const game::Game &game = state.game();
    const Tracker next = state.after(move.direction);
    const Outcome outcome = next.game().outcome();
    const game::Cell head = game.rules().neighbour(game.head(), move.direction);

    /// The code that ran for the first time in this move is likely to blame.
    [[noreturn]] void failInMove(Complaint complaint, const QString &expected,
                                 const QString &cell = {}) const
    {
        trial.failAt(time, {.complaint = complaint,
                            .expected = expected,
                            .seen = cell,
                            .clue = {.newCodeSince = move.since}});
    }

    [[noreturn]] void failOtherPicture() const
    {
        if (endsGame(outcome))
            trial.failAt(time, Complaint::NoGameOverPicture);
        // With no new food to show that it had eaten, the snake was not steered any further.
        if (outcome == Outcome::Ate && next.after(move.direction).game().isOver())
            trial.failAt(time, Complaint::NoFood);
        failInMove(Complaint::EndsEarly, trial.describe({head}));
    }

    void blameCrash() const
    {
        game::Rules wrapping = game.rules();
        wrapping.edges = game::Edges::Wrap;
        if (showsMoveTo(head) || showsMoveTo(wrapping.neighbour(game.head(), move.direction)))
            trial.failAt(time, goingThrough(outcome, move.direction));
        blameSteering();
        trial.failAt(time, Complaint::NoGameOverPicture);
    }

    void blameLength() const
    {
        const game::Cell tail = game.body().back();
        const bool grows = next.game().body().size() > game.body().size();
        const bool keptTail = seen.contains(Picture(game) + head);
        const bool everGrows = game.rules().growth != game::Growth::Never;
        if (grows && seen.contains(movedTo(head)) && !seen.contains({tail}))
            trial.failAt(time, Complaint::DoesNotGrow);
        // The food's cell was lit already, so it takes the new food to show that it was eaten.
        const bool hasEaten = outcome == Outcome::Ate && seen != state.picture();
        if (hasEaten && !grows && keptTail)
            trial.failAt(time, everGrows ? Complaint::GrowsTooSoon : Complaint::Trail);
        if (outcome == Outcome::Moved && !grows && keptTail && state.food() != tail
            && (seen - Picture(game)).count() <= (state.food() || state.awaitsFood() ? 2 : 1))
            trial.failAt(time, Complaint::Trail);
    }

    void blameStride() const
    {
        const Tracker further = next.after(move.direction);
        if (outcome == Outcome::Moved && further.game().outcome() == Outcome::Moved
            && seen == further.picture())
            trial.failAt(time, Complaint::TwoCellsAtOnce);
    }

    /// In a step whose food is only shown, the snake lies on it.
    void blameEarlyMeal() const
    {
        if (state.food() && !game.food() && outcome == Outcome::Moved && seen.contains({head})
            && (state.food() == head || state.food() == game.head()))
            trial.failAt(time, Complaint::EatsTooSoon);
    }

    void blameSteering() const
    {
        using enum Complaint;
        if (seen.contains({head}) && state.food() != head && !game.isOnSnake(head))
            return;
        const game::Direction heading = game.heading();
        const bool isArrow =
            conventionsOf(game.rules()).steering == Conventions::Steering::FourArrows;
        const auto blame = [&](game::Cell cell, Complaint complaint) {
            if (cell == head || game.isOnSnake(cell) || !showsMoveTo(cell))
                return;
            if (move.direction != heading)
                failInMove(complaint, move.key);
            if (game.rules().contains(cell))
                failInMove(WrongWay, trial.describe({head}), trial.describe({cell}));
        };
        const game::Cell ahead = game.rules().neighbour(game.head(), heading);
        // A head that has left the board cannot be seen, so straight on is the only safe guess.
        if (game.length() > 1 || game.rules().contains(ahead))
            blame(ahead, isArrow ? ArrowIgnored : DoesNotTurn);
        for (const game::Direction way : game::allDirections) {
            const game::Cell side = game.rules().neighbour(game.head(), way);
            const game::Cell corner = game.rules().neighbour(side, leftOf(way));
            if (way != heading && game.rules().contains(side))
                blame(side, isArrow ? ArrowTurnsWrongWay : TurnsWrongWay);
            if (game.rules().contains(corner))
                blame(corner, GoesDiagonally);
        }
    }

    void blameFood() const
    {
        const std::optional<game::Cell> food = state.food();
        if (!food || outcome != Outcome::Moved)
            return;
        if (conventionsOf(game.rules()).cellsStayDrawn && seen.contains(next.picture()))
            trial.failAt(time, {.complaint = Complaint::TooMuchFood,
                                .seen = trial.describe(seen - next.picture()),
                                .clue = {.newCodeSince = move.since}});
        for (const Picture &snake : {Picture(next.game()), Picture(game)}) {
            if (seen.contains(snake) && (seen - snake).count() == 1 && !seen.contains({*food}))
                failInMove(Complaint::FoodJumps, trial.describe({*food}),
                           trial.describe(seen - snake));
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
        const bool isNew = state.food() != cell || !seen.contains({game.body().back()});
        // A cell that may be food tells nothing of a head that cannot be seen.
        const int unknown = state.awaitsFood() && game.rules().contains(cell) ? 1 : 0;
        return isNew && seen.contains(snake) && (seen - snake - state.picture()).count() <= unknown;
    }
};

} // namespace

Complaint goingThrough(Outcome crash, game::Direction direction)
{
    return crash == Outcome::HitSelf ? Complaint::ThroughItself
                                     : Complaint(int(Complaint::ThroughTop) + int(direction));
}

void failMisfit(const Trial &trial, const ComingMove &move, const Trial::Shown &shown,
                bool otherPicture)
{
    const Misfit misfit{trial, move, shown.picture, shown.time};
    if (otherPicture || !shown.picture.contains(Picture(misfit.next.game())))
        blameSpecialMove(trial, move, shown.time);
    if (otherPicture)
        misfit.failOtherPicture();
    if (misfit.outcome == Outcome::HitWall || misfit.outcome == Outcome::HitSelf)
        misfit.blameCrash();
    misfit.blameEarlyMeal();
    misfit.blameLength();
    misfit.blameStride();
    misfit.blameSteering();
    misfit.blameFood();
    trial.failPicture(misfit.next.picture(), shown, misfit.next.likelyFood(shown.picture));
}

void failStandstill(const Trial &trial, const ComingMove &move, Millis time)
{
    blameSpecialMove(trial, move, time);
    const game::Game &game = move.state.game();
    if (game.score() > 0 && move.state.movesSincePlacing() == 0
        && !move.state.after(move.direction).game().isOver())
        trial.failAt(time, Complaint::StandsAfterMeal);
    if (conventionsOf(game.rules()).ending == Conventions::Ending::Stops && game.moves() > 1)
        trial.failAt(time, {.complaint = Complaint::StopsEarly,
                            .expected = trial.describe({game.head()}),
                            .clue = {.newCodeSince = move.since}});
    trial.failAt(time, move.state.after(move.direction).game().isOver()
                           ? Complaint::NoGameOverPicture
                           : Complaint::DoesNotMove);
}

void failMisfit(const Trial &trial, const Tracker &state, game::Direction direction,
                const Trial::Shown &shown, bool otherPicture)
{
    const game::Game &game = state.game();
    failMisfit(trial, {state, direction, keyLabel(keyFor(game.rules(), game.heading(), direction))},
               shown, otherPicture);
}

} // namespace snake
