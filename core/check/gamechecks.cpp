// Checks of moving, steering and game over.

#include "checks.h"
#include "strategies.h"

namespace snake::checks {

void blame(Complaint complaint, const std::function<void()> &attempt, const QString &expected)
{
    try {
        attempt();
    } catch (Failure &failure) {
        using enum Complaint;
        if (!QList{ProgramFault, FoodOnSnake, NoFood, DoesNotGrow, GrowsTooSoon}.contains(
                failure.complaint))
            failure = {complaint, expected, {}, {}, failure.replay, failure.hasLeds};
        throw;
    }
}

void startScreen(Examination &exam)
{
    exam.begin();
}

void moves(Examination &exam)
{
    exam.learnStart();
}

void pace(Examination &exam)
{
    // The player judges the pace of every move that it follows.
    exam.learnStart();
}

void turnLeft(Examination &exam)
{
    exam.learnSteering();
}

void turnRight(Examination &exam)
{
    exam.learnSteering();
    exam.playUntil(isUnfed, strategy::turns(exam.habits().hasArrows() ? "rsrsrsrs" : "rrsrrs"),
                   exam.brief());
}

void oneTurn(Examination &exam)
{
    exam.learnSteering();
    Player::Brief twice = exam.brief();
    twice.pressesTwice = true;
    for (const auto &[script, button] : {std::pair("l", "A"), std::pair("r", "B")}) {
        const Strategy turn = strategy::turns(script);
        blame(
            exam.habits().hasArrows() ? Complaint::QuickTurnsReverse : Complaint::TurnsTwice,
            [&] { exam.playUntil(isUnfed, turn, twice); }, button);
    }
}

void topWall(Examination &exam)
{
    exam.crashInto(game::Direction::Up);
}

void walls(Examination &exam)
{
    for (const game::Direction wall : game::allDirections)
        exam.crashInto(wall);
}

void newGame(Examination &exam)
{
    exam.awaitStartScreen(exam.feast(0, exam.crashing(game::Direction::Left), true));
    exam.playAgain(strategy::turns("rr"));
}

} // namespace snake::checks
