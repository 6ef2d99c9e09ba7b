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
            failure = {.complaint = complaint,
                       .expected = expected,
                       .replay = failure.replay,
                       .hasLeds = failure.hasLeds};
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
    exam.playUnfed(strategy::turns(exam.conventions().rightLap));
}

void oneTurn(Examination &exam)
{
    exam.learnSteering();
    Player::Brief twice = exam.brief();
    twice.pressesTwice = true;
    const bool hasTwoButtons = exam.conventions().steering == Conventions::Steering::TwoButtons;
    for (const auto &[script, button] : {std::pair("l", "A"), std::pair("r", "B")}) {
        const Strategy turn = strategy::turns(script);
        blame(
            hasTwoButtons ? Complaint::TurnsTwice : Complaint::QuickTurnsReverse,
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
    exam.watchEnding(exam.eatAndCrash(0, exam.crashing(game::Direction::Left)));
    exam.playAgain(strategy::turns("rr"));
}

} // namespace snake::checks
