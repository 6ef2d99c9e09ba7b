// The pace is judged by its trend, floor and reset, never by exact times: `forever`, sounds and
// polling all add to a pause.

#include "checks.h"
#include "strategies.h"

namespace snake::checks {
namespace {

/// A program that polls the clock in `forever` keeps time only this well.
constexpr Millis jitter = 21;
constexpr int longestFast = 420;
constexpr int levelMoves = 24;

bool isLevel(const Round &round)
{
    const qsizetype size = round.moves.size();
    return size >= 2 * levelMoves
           && round.interval(size - 2 * levelMoves, 5) - round.interval(size - 5, 5) < jitter;
}

/// A game with no meals, until the pace has levelled out. The player fails one that gets too fast.
const Round &longFast(Examination &exam)
{
    if (!exam.longFast) {
        exam.learnSteering();
        const auto done = [](const game::Game &game, const Round &round) {
            return game.score() > 0 || game.moves() >= longestFast || isLevel(round);
        };
        const Round round =
            exam.playUntil(isUnfed, strategy::until(done, strategy::fasting()), exam.brief());
        exam.longFast = {round, exam.trial().plan()};
    }
    return exam.longFast->first;
}

[[noreturn]] void failPace(Trial &trial, Complaint complaint, Millis expected, Millis seen)
{
    trial.fail(complaint, QString::number(expected), QString::number(seen));
}

} // namespace

/// Moves speed the snake up too, so a fed snake is held against a hungry one at the same move.
void foodSpeedUp(Examination &exam)
{
    const Round fed = exam.feast(4, strategy::fastFor(6));
    const qsizetype first = fed.moves.size() - 5;
    const Millis after = fed.interval(first, 5);
    const RunPlan plan = exam.trial().plan();
    const Round &hungry = longFast(exam);
    const Millis without = hungry.interval(std::min(first, hungry.moves.size() - 5), 5);
    const Millis floor = hungry.interval(hungry.moves.size() - 5, 5);
    const bool wasAtFloor = floor < hungry.interval(0, 3) - jitter && without < floor + 2 * jitter;
    // The other boards keep time well, so a small gain counts, as from a quick start.
    const Millis leastGain = exam.habits().hasArrows() ? std::max<Millis>(2, without / 50)
                                                       : std::max(jitter, without / 20);
    if (after > without - leastGain && !wasAtFloor)
        throw Failure{Complaint::FoodDoesNotSpeedUp,
                      QString::number(without),
                      QString::number(after),
                      {},
                      plan};
}

void moveSpeedUp(Examination &exam)
{
    const Round &round = longFast(exam);
    const Millis opening = round.moves.first().time - round.startedAt;
    const Millis first = round.interval(0, 3);
    const Millis last = round.interval(round.moves.size() - 5, 5);
    if (last < first - jitter)
        return;
    const bool jumped = opening > 2 * first;
    throw Failure{jumped ? Complaint::SpeedJumps : Complaint::MovesDoNotSpeedUp,
                  QString::number(jumped ? opening : first),
                  QString::number(last),
                  {},
                  exam.longFast->second};
}

void speedFloor(Examination &exam)
{
    if (exam.rules().pace.msPerMove > 0) {
        longFast(exam);
        return;
    }
    // Only meals speed it up, so it eats until six of them have made no difference.
    exam.learnSteering();
    const auto hasLevelled = [byMeal = QMap<int, Millis>()](const game::Game &game,
                                                            const Round &round) mutable {
        if (const Millis interval = round.interval(round.moves.size() - 1, 1); interval > 0)
            byMeal[round.meals] = interval;
        const auto earlier = byMeal.upperBound(round.meals - 6);
        return game.score() >= 70
               || (earlier != byMeal.begin() && byMeal.contains(round.meals)
                   && *std::prev(earlier) <= byMeal.last() + 1);
    };
    Player::Brief brief = exam.brief();
    brief.judgesPace = true;
    exam.begin();
    exam.play(strategy::until(hasLevelled, strategy::eating()), brief);
}

void speedReset(Examination &exam)
{
    const Millis first = longFast(exam).interval(0, 5);
    exam.awaitStartScreen(exam.feast(4, exam.crashing(), true));
    const Round again = exam.playAgain(strategy::fastFor(6));
    // Each meal on the way takes its share off, and the shortest interval would show it.
    const Millis second = again.interval(0, again.meals == 0 ? 5 : again.moves.size());
    const Millis allowed = jitter + first / 20 + again.meals * first / 3;
    if (second > 0 && std::abs(second - first) > allowed)
        failPace(exam.trial(), Complaint::PaceNotReset, first, second);
}

void quickStart(Examination &exam)
{
    const auto wanted = Millis(qRound(0.6 * exam.rules().pace.startMs));
    const Millis first = exam.fast(4).interval(0, 4);
    if (std::abs(first - wanted) > wanted / 6)
        failPace(exam.trial(), Complaint::SlowStart, wanted, first);
}

} // namespace snake::checks
