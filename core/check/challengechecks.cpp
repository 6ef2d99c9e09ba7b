#include "checks.h"
#include "strategies.h"

namespace snake::checks {
namespace {

struct Played
{
    int score = 0;
    Examination::Ending ending;
    RunPlan plan;
};

/// A game with three meals, then one that goes straight into the wall.
std::array<Played, 2> highThenLow(Examination &exam)
{
    const auto finish = [&](const Round &round) {
        return Played{round.meals, exam.awaitStartScreen(round), exam.trial().plan()};
    };
    const Played high = finish(exam.feast(3, exam.crashing(), true));
    const Round second =
        exam.playAgain(exam.habits().hasArrows() ? exam.crashing() : strategy::straightOn());
    if (!isGameOver(second))
        exam.trial().fail(Complaint::CannotFollow);
    return {high, finish(second)};
}

} // namespace

void score(Examination &exam)
{
    if (exam.habits().hasArrows()) {
        const Round round = exam.feast(3, exam.crashing(), true);
        if (!numbersIn(exam.trial().texts(round.lastMealTime(), exam.trial().now() + 1))
                 .contains(round.meals))
            exam.trial().fail(Complaint::NoScore, QString::number(round.meals));
        return;
    }
    for (const Played &played : highThenLow(exam)) {
        Trial &sample = exam.beginOther(QString("basic.showNumber(%1)").arg(played.score), 1);
        sample.watch(100);
        if (!played.ending.pictures.contains(sample.screen().picture))
            throw Failure{Complaint::NoScore, QString::number(played.score), {}, {}, played.plan};
    }
}

void fanfare(Examination &exam)
{
    const std::array<Played, 2> games = highThenLow(exam);
    // A terminal has one tone, so there a fanfare is more of it.
    const bool ringsMore =
        exam.habits().hasArrows() && games[0].ending.tones.size() > games[1].ending.tones.size();
    if (!ringsMore && std::ranges::all_of(games[0].ending.tones, [&](Tone tone) {
            return games[1].ending.tones.contains(tone);
        }))
        exam.trial().fail(Complaint::NoFanfare);
}

/// The program steers, so the referee only counts: a snake grows one cell at a time, and a skull
/// appears all at once.
void selfSteering(Examination &exam)
{
    qsizetype wanted = exam.rules().length + 3 + 1;
    for (int game = 0; game < 5; ++game) {
        Trial &trial = exam.begin();
        if (!exam.habits().hasArrows())
            trial.press("a", 1, 100);
        qsizetype longest = exam.rules().length + 1;
        if (exam.habits().hasArrows()) {
            while (trial.screen().picture.isBlank() && trial.next(8000)) {
            }
            longest = trial.screen().picture.count();
            wanted = longest + 3;
        }
        for (const Trial::Shown &shown : trial.watch(90'000)) {
            if (shown.picture.count() <= longest + 2)
                longest = std::max(longest, shown.picture.count());
        }
        // A snake that never grows shows its meals as points.
        const bool hasPoints =
            exam.rules().growth == game::Growth::Never
            && numbersIn(trial.texts(0, trial.now()).filter("points", Qt::CaseInsensitive))
                   .contains(3);
        if (longest >= wanted || hasPoints)
            return;
    }
    exam.trial().fail(Complaint::DoesNotFindFood, {}, {}, 12'000);
}

} // namespace snake::checks
