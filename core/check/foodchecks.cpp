// Wherever the player follows a snake, it judges growth and the food's place. These checks make
// sure that it gets to see enough of them.

#include "checks.h"
#include "strategies.h"

namespace snake::checks {
namespace {

/// Food placed blindly lands on the starting snake once in 12 games; 80 games miss that once in
/// 800.
constexpr int gamesWithoutEating = 80;
/// The lengths of the snake at each meal add up to this. Over 25 cells, blind placing then
/// escapes notice less than once in 500 times.
constexpr int coveredCells = 140;
constexpr int mealsInAGame = 9;
constexpr int mostGames = 40;

} // namespace

void foodShown(Examination &exam)
{
    if (!exam.sawFood() && !exam.fast(6).sawFood)
        exam.trial().fail(Complaint::NoFood);
}

void grows(Examination &exam)
{
    exam.awaitStartScreen(exam.feast(3, strategy::intoWall(game::Direction::Left), true));
    exam.playAgain(strategy::fastFor(2));
}

void foodFree(Examination &exam)
{
    exam.learnSteering();
    Player::Brief brief = exam.brief();
    if (!exam.hasRule("eating")) {
        brief.judgesCrash = true;
        exam.begin();
        for (int game = 0; game < gamesWithoutEating; ++game)
            exam.awaitStartScreen(exam.play(strategy::straightOn(), brief));
        return;
    }
    for (int game = 0, covered = 0; game < mostGames && covered < coveredCells; ++game) {
        exam.begin();
        const int meals = exam.play(strategy::eat(mealsInAGame, strategy::fastFor(2)), brief).meals;
        covered += meals * exam.rules().length + meals * (meals + 1) / 2;
    }
}

void bite(Examination &exam)
{
    const Round round = exam.feast(3, strategy::intoItself(), true);
    if (exam.step().checks.contains("crash-sound"))
        expectLosingTune(exam, round);
    else
        exam.awaitStartScreen(round);
}

/// The autopilot fills a 5 x 5 board in about one game of five. What a win looks like is the
/// pupil's choice; the program must only not hang or fail.
void fullBoard(Examination &exam)
{
    exam.learnSteering();
    const int cells = exam.rules().capacity();
    const auto isStuck = [cells](const game::Game &game, const Round &) {
        return game.moves() > cells * cells;
    };
    for (int game = 0; game < mostGames; ++game) {
        exam.begin();
        if (exam.play(strategy::until(isStuck, strategy::eating()), exam.brief()).end
            == Round::End::Won) {
            exam.trial().watch(10'000);
            return;
        }
    }
}

void blink(Examination &exam)
{
    if (!exam.sawBlink() && !exam.fast(6).sawBlink)
        exam.trial().fail(Complaint::DoesNotBlink);
}

void dimFood(Examination &exam)
{
    if (!exam.fast(6).sawDimFood)
        exam.trial().fail(Complaint::FoodNotDim);
}

} // namespace snake::checks
