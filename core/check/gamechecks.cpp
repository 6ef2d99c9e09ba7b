// Checks of moving, steering and game over.

#include "checks.h"
#include "strategies.h"

namespace snake::checks {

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
    exam.playUntil(isUnfed, strategy::turns("rrsrrs"), exam.brief());
}

void oneTurn(Examination &exam)
{
    exam.learnSteering();
    Player::Brief twice = exam.brief();
    twice.pressesTwice = true;
    for (const auto &[script, button] : {std::pair("l", "A"), std::pair("r", "B")}) {
        try {
            exam.playUntil(isUnfed, strategy::turns(script), twice);
        } catch (Failure &failure) {
            // Single presses are known to work, so whatever went wrong, the second press did it.
            if (failure.complaint != Complaint::ProgramFault
                && failure.complaint != Complaint::FoodOnSnake)
                failure = {Complaint::TurnsTwice, button, {}, {}, failure.replay};
            throw;
        }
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
    exam.awaitStartScreen(exam.crashInto(game::Direction::Left));
    exam.playAgain(strategy::turns("rr"));
}

} // namespace snake::checks
