#include "checks.h"
#include "strategies.h"

namespace snake::checks {
namespace {

constexpr qsizetype mostTonesInAMove = 12;

bool hasOwnTone(const QList<Tone> &tones, const QList<Tone> &moveTones)
{
    return std::ranges::any_of(tones, [&](Tone tone) { return !moveTones.contains(tone); });
}

/// What plain moves sound like. A tone may come just before its picture or just after it, but
/// either way there is one between each two pictures.
const QList<Tone> &moveTones(Examination &exam)
{
    if (!exam.moveTones.isEmpty()
        || (exam.habits().hasArrows() && !exam.step().checks.contains("move-sound")))
        return exam.moveTones;
    const Round round = exam.fast(8);
    for (qsizetype i = 1; i < round.moves.size(); ++i) {
        const QList<Tone> tones = exam.trial().tones(round.moves[i - 1].time, round.moves[i].time);
        if (tones.isEmpty() || (i > 3 && tones.size() > mostTonesInAMove))
            exam.trial().fail(tones.isEmpty() ? Complaint::NoMoveSound : Complaint::TooManySounds,
                              {}, {}, round.moves[i].time);
        exam.moveTones += tones;
    }
    return exam.moveTones;
}

} // namespace

void moveSound(Examination &exam)
{
    moveTones(exam);
}

void crashSound(Examination &exam)
{
    moveTones(exam);
    expectLosingTune(exam, exam.crash());
}

void expectLosingTune(Examination &exam, const Round &round)
{
    const Millis crash = exam.habits().hasArrows() ? round.lastMoveTime() : exam.trial().now();
    if (!hasOwnTone(exam.awaitStartScreen(round).tones, exam.moveTones))
        exam.trial().fail(Complaint::NoCrashSound, {}, {}, crash + 1500);
}

void foodSound(Examination &exam)
{
    const QList<Tone> plain = moveTones(exam);
    const Round round = exam.feast(2, strategy::fastFor(3));
    for (qsizetype i = 1; i + 1 < round.moves.size(); ++i) {
        if (round.moves[i].ate
            && !hasOwnTone(exam.trial().tones(round.moves[i - 1].time, round.moves[i + 1].time),
                           plain))
            exam.trial().fail(Complaint::NoFoodSound, {}, {}, round.moves[i + 1].time - 1);
    }
}

void turnSound(Examination &exam)
{
    exam.learnSteering();
    const Round round = exam.playUntil(isUnfed, strategy::turns("ssls"), exam.brief());
    const auto timeOf = [&](int move) {
        return round.moves.value(round.moves.size() - 5 + move).time + 1;
    };
    const QList<Tone> plain = exam.trial().tones(timeOf(0), timeOf(1));
    const QList<Tone> turning = exam.trial().tones(timeOf(1), timeOf(3));
    if (!hasOwnTone(turning, plain) && turning.size() <= 2 * plain.size())
        exam.trial().fail(Complaint::NoTurnSound);
}

void startSound(Examination &exam)
{
    exam.learnStart();
    const Round round = exam.playUntil(isUnfed, strategy::turns("ss"), exam.brief());
    const Millis first = round.moves.value(0).time + 1;
    const QList<Tone> plain = exam.trial().tones(first, round.moves.value(1).time + 1);
    const QList<Tone> opening = exam.trial().tones(0, first);
    if (!hasOwnTone(opening, plain) && opening.size() <= plain.size())
        exam.trial().fail(Complaint::NoStartSound, {}, {}, first);
}

void risingTones(Examination &exam)
{
    const Round round = exam.crashInto(game::Direction::Up);
    const QList<Tone> tones = exam.trial().tones(round.startedAt - Trial::glimpse,
                                                 round.moves.last().time + Trial::glimpse);
    if (tones.size() < 2 || tones.last().hertz <= tones[tones.size() - 2].hertz)
        exam.trial().fail(Complaint::TonesDoNotRise, {}, {},
                          round.moves.last().time + Trial::glimpse);
}

} // namespace snake::checks
