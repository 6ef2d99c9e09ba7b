// Checks of what a program says, and of how it ends.

#include "checks.h"
#include "drawing.h"
#include "strategies.h"

#include <QRegularExpression>

namespace snake::checks {
namespace {

constexpr int mealsToCount = 3;
constexpr int movesToTime = 3;
/// In moves a second. It allows for a speed that is shown rounded.
constexpr double speedTolerance = 0.6;

/// The texts from just before a meal until two moves after it.
QStringList textsAround(const Trial &trial, const Round &round, qsizetype meal)
{
    return trial.texts(meal > 0 ? round.moves[meal - 1].time + 1 : round.startedAt,
                       round.moves.value(meal + 2, {trial.now()}).time + 1);
}

} // namespace

QList<double> numbersIn(const QStringList &texts)
{
    static const QRegularExpression number(R"(\d+(?:\.\d+)?)");
    QList<double> numbers;
    for (const QRegularExpressionMatch &match : number.globalMatch(texts.join(' ')))
        numbers << match.captured().toDouble();
    return numbers;
}

QString lessonsText(Examination &exam)
{
    Trial &trial = exam.beginWithPresses(exam.step().program);
    trial.watch(1000 * Millis(exam.step().seconds));
    return trial.textsSince(0).join(' ').simplified();
}

bool isPartOf(const QString &whole, const QString &text)
{
    return whole.contains(text.simplified(), Qt::CaseInsensitive);
}

void sameText(Examination &exam)
{
    const QString expected = lessonsText(exam);
    Trial &trial = exam.beginWithPresses({});
    trial.watch(1000 * Millis(exam.step().seconds));
    QStringList texts;
    for (const Trial::Said &said : trial.said()) {
        // Before the first press, a title or a word to the player is the pupil's own affair.
        if (said.time >= exam.step().presses.value(0).time || isPartOf(expected, said.text))
            texts << said.text;
    }
    const QString seen = texts.join(' ').simplified();
    constexpr int quoted = 80;
    if (QString(seen).remove(' ').compare(QString(expected).remove(' '), Qt::CaseInsensitive) != 0)
        exam.trial().failAt(exam.trial().now(),
                            {.complaint = seen.isEmpty() ? Complaint::NoText : Complaint::WrongText,
                             .expected = expected.left(quoted),
                             .seen = seen.left(quoted),
                             .clue = {.text = seen}});
}

void endText(Examination &exam)
{
    expectEndText(exam, exam.crash());
}

void expectEndText(Examination &exam, const Round &round)
{
    if (exam.trial().newTexts(round.lastMoveTime() + 1).isEmpty())
        exam.trial().failAt(round.lastMoveTime() + Trial::timeToNotice, Complaint::NoEndText);
}

void exits(Examination &exam)
{
    exam.crash();
    if (!exam.trial().hasFinished())
        exam.trial().fail(Complaint::DoesNotExit);
}

void endBlinks(Examination &exam)
{
    const QList<Frame> frames = exam.crash().afterEnd;
    for (qsizetype i = 2; i < frames.size(); ++i) {
        if (frames.first(i - 1).contains(frames[i]))
            return;
    }
    exam.trial().fail(Complaint::NoEndBlink);
}

void scoreText(Examination &exam)
{
    const Round round = exam.eat(mealsToCount, strategy::avoidFoodFor(2));
    int meals = 0;
    for (qsizetype i = 0; i < round.moves.size(); ++i) {
        if (round.moves[i].ate && !numbersIn(textsAround(exam.trial(), round, i)).contains(++meals))
            exam.trial().failAt(round.moves.value(i + 2, round.moves.last()).time,
                                Complaint::NoScoreText, QString::number(meals));
    }
}

void speedText(Examination &exam)
{
    const Round round = exam.eat(mealsToCount, strategy::avoidFoodFor(movesToTime + 1));
    const double speed = 1000.0 / double(std::max<Millis>(round.latestInterval(movesToTime), 1));
    const QStringList lines = exam.trial().textsSince(0).filter("speed", Qt::CaseInsensitive);
    // The pupil may have put the word into another language.
    const QStringList latest =
        lines.isEmpty() ? exam.trial().textsSince(round.lastMealTime()) : lines.last(1);
    const QList<double> numbers = numbersIn(latest);
    if (std::ranges::any_of(
            numbers, [speed](double number) { return std::abs(number - speed) < speedTolerance; }))
        return;
    // Either the line or the timer may be the wrong one.
    static const QRegularExpression line(R"(speed\W*(\d+(?:\.\d+)?))",
                                         QRegularExpression::CaseInsensitiveOption);
    exam.trial().fail(Complaint::NoSpeedText, QString::number(qRound(speed)),
                      line.match(latest.join(' ')).captured(1));
}

void cursor(Examination &exam)
{
    constexpr Millis playingMs = 700;
    const auto isShown = [&] {
        return Drawing::fromJson(exam.trial().screen().frame.drawing).cursor.has_value();
    };
    const auto expectItBack = [&] {
        if (exam.trial().hasFinished() && !isShown())
            exam.trial().fail(Complaint::CursorLeftHidden);
    };
    exam.inDetail([&] {
        for (const char *key : {"q", "ctrl-c"}) {
            Trial &trial = exam.begin();
            trial.skipTo(playingMs);
            if (isShown())
                trial.fail(Complaint::CursorShown);
            trial.press(key, 1, Trial::tapMs);
            trial.skipTo(playingMs + Trial::timeToNotice);
            expectItBack();
        }
        if (exam.hasCheck("exits")) {
            exam.crash();
            expectItBack();
        }
    });
}

} // namespace snake::checks
