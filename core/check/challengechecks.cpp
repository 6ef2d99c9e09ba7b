#include "checks.h"
#include "strategies.h"

namespace snake::checks {
namespace {

constexpr int mealsToScore = 3;
constexpr Millis timeToDrawScore = 100;
constexpr int selfSteeredGames = 5;
constexpr Millis selfSteeredMs = 90'000;
constexpr Millis selfSteeredReplayMs = 12'000;

/// A game that has been played to its end.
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
        return Played{round.meals, exam.watchEnding(round), exam.trial().plan()};
    };
    const Played high = finish(exam.eatAndCrash(mealsToScore, exam.crashing()));
    const Round second =
        exam.playAgain(exam.conventions().wallsAreNear ? strategy::straightOn() : exam.crashing());
    if (!isGameOver(second))
        exam.trial().fail(Complaint::CannotFollow);
    return {high, finish(second)};
}

} // namespace

void score(Examination &exam)
{
    const QString &scoreProgram = exam.conventions().scoreProgram;
    if (scoreProgram.isEmpty()) {
        const Round round = exam.eatAndCrash(mealsToScore, exam.crashing());
        if (!numbersIn(exam.trial().textsSince(round.lastMealTime())).contains(round.meals))
            exam.trial().fail(Complaint::NoScore, QString::number(round.meals));
        return;
    }
    for (const Played &played : highThenLow(exam)) {
        Trial &sample = exam.beginOther(scoreProgram.arg(played.score), 1);
        sample.watch(timeToDrawScore);
        if (!played.ending.pictures.contains(sample.screen().picture))
            throw Failure{.complaint = Complaint::NoScore,
                          .expected = QString::number(played.score),
                          .replay = played.plan};
    }
}

void fanfare(Examination &exam)
{
    const std::array<Played, 2> games = highThenLow(exam);
    const bool ringsMore = exam.conventions().fanfareMayBeLonger
                           && games[0].ending.tones.size() > games[1].ending.tones.size();
    if (!ringsMore && std::ranges::all_of(games[0].ending.tones, [&](Tone tone) {
            return games[1].ending.tones.contains(tone);
        }))
        exam.trial().fail(Complaint::NoFanfare);
}

/// The program steers, so the referee only counts: a snake grows one cell at a time, and a skull
/// appears all at once.
void selfSteering(Examination &exam)
{
    for (int game = 0; game < selfSteeredGames; ++game) {
        Trial &trial = exam.begin();
        // The snake and its food.
        qsizetype atStart = exam.rules().length + 1;
        if (exam.conventions().waitsToStart)
            trial.press(buttonA, 1, Trial::tapMs);
        else
            atStart = trial.awaitCells(1).picture.count();
        qsizetype longest = atStart;
        for (const Trial::Shown &shown : trial.watch(selfSteeredMs)) {
            if (shown.picture.count() <= longest + 2)
                longest = std::max(longest, shown.picture.count());
        }
        // A snake that never grows shows its meals as points.
        const bool hasPoints =
            exam.rules().growth == game::Growth::Never
            && numbersIn(trial.texts(0, trial.now()).filter("points", Qt::CaseInsensitive))
                   .contains(mealsToScore);
        if (longest >= atStart + mealsToScore || hasPoints)
            return;
    }
    exam.trial().failAt(selfSteeredReplayMs, Complaint::DoesNotFindFood);
}

} // namespace snake::checks
