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
    if (!exam.moveTones.isEmpty())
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
    expectLosingTune(exam, exam.crashInto(game::Direction::Up));
}

void expectLosingTune(Examination &exam, const Round &round)
{
    const Millis crash = exam.trial().now();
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
