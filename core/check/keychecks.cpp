// Checks of the boards that are steered by four keys.

#include "checks.h"
#include "strategies.h"

namespace snake::checks {

void turnUp(Examination &exam)
{
    exam.learnTurns("ls");
}

void arrows(Examination &exam)
{
    turnRight(exam);
}

void shortPress(Examination &exam)
{
    exam.learnSteering();
    if (exam.habits().needsHolding) {
        exam.begin().press("up", exam.habits().firstInterval * 5 / 4,
                           exam.habits().firstInterval / 8);
        exam.trial().fail(Complaint::ShortPressLost, {}, {}, 4 * exam.habits().firstInterval);
    }
}

/// The game knows whether the rules allow it.
void reversing(Examination &exam)
{
    exam.learnSteering();
    blame(exam.rules().turning == game::Turning::Free ? Complaint::DoesNotReverse
                                                      : Complaint::Reverses,
          [&] { exam.playUntil(isUnfed, strategy::turns("blblblb"), exam.brief()); });
}

void wraps(Examination &exam)
{
    const bool steers = exam.step().checks.contains("arrows");
    steers ? exam.learnSteering() : exam.learnStart();
    blame(Complaint::DoesNotWrap,
          [&] { exam.playUntil(isUnfed, strategy::acrossEdges(steers ? 4 : 1), exam.brief()); });
}

void anyKey(Examination &exam)
{
    exam.learnStart();
    for (const QString key : {"5", "x", "space"}) {
        if (key == "space" && exam.step().checks.contains("pause"))
            continue;
        exam.begin().press(key, exam.habits().firstInterval / 2, 40);
        blame(
            key == "space" ? Complaint::SpaceDisturbs : Complaint::KeyDisturbs,
            [&] { exam.play(strategy::turns("ss"), exam.brief()); }, key.toUpper());
    }
}

void quits(Examination &exam)
{
    Trial &trial = exam.begin();
    trial.watch(700);
    const bool endedByItself = trial.hasFinished();
    trial.press("q", 1, 100);
    trial.watch(1500);
    if (endedByItself || !trial.hasFinished())
        trial.fail(Complaint::DoesNotQuit);
}

void pause(Examination &exam)
{
    exam.learnStart();
    exam.playUntil(isUnfed, strategy::turns(""), exam.brief());
    Trial &trial = exam.trial();
    const Millis interval = exam.habits().firstInterval;
    const auto movesAfterSpace = [&] {
        trial.press("space", 1, 60);
        trial.watch(interval * 3 / 2);
        const Picture before = trial.screen().picture;
        return std::ranges::any_of(trial.watch(2 * interval), [&](const Trial::Shown &shown) {
            return shown.picture != before;
        });
    };
    if (movesAfterSpace() || !movesAfterSpace())
        trial.fail(Complaint::DoesNotPause);
}

} // namespace snake::checks
