// Checks of the boards that have colours.

#include "checks.h"

namespace snake::checks {

void border(Examination &exam)
{
    constexpr Millis timeToDraw = 200;
    Trial &trial = exam.begin();
    trial.watch(timeToDraw);
    const game::Rules &rules = exam.rules();
    const Picture shown(trial.screen().frame);
    Picture missing;
    for (int y = 0; y < rules.height; ++y) {
        for (int x = 0; x < rules.width; ++x) {
            if (!rules.contains({x, y}) && !shown.contains({{x, y}}))
                missing = missing + game::Cell{x, y};
        }
    }
    if (!missing.isBlank())
        trial.fail(Complaint::BorderHasGaps, trial.describe(missing));
}

void headColour(Examination &exam)
{
    Trial &trial = exam.begin();
    const Trial::Shown &shown = trial.awaitCells(2);
    const game::Direction heading = exam.rules().heading;
    game::Cell head = exam.rules().head;
    while (shown.picture.contains({moved(head, heading)}))
        head = moved(head, heading);
    if (shown.colourAt(head) == shown.colourAt(moved(head, opposite(heading), 2)))
        trial.fail(Complaint::HeadLooksLikeBody);
}

void foodColour(Examination &exam)
{
    // Before a lesson keeps food off the snake, one game's food may have been painted over.
    if (!exam.goHungry(movesToSeeFood).sawFoodInOwnColour
        && !exam.goHungry(movesToSeeFood).sawFoodInOwnColour)
        exam.trial().fail(Complaint::FoodLooksLikeSnake);
}

} // namespace snake::checks
