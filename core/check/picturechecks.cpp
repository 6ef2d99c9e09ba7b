// Checks of programs that only show pictures, with nobody steering.

#include "checks.h"

namespace snake::checks {
namespace {

constexpr Millis watchingMs = 8000;

QList<Trial::Shown> litPictures(Trial &trial)
{
    QList<Trial::Shown> pictures = trial.watch(watchingMs);
    pictures.removeIf([](const Trial::Shown &shown) { return shown.picture.isBlank(); });
    return pictures;
}

/// The starting snake that a picture shows: the lesson's, or a longer one in the same line.
game::Game snakeIn(Examination &exam, const Trial::Shown &shown)
{
    game::Rules rules = exam.rules();
    while (shown.picture.contains({moved(rules.head, opposite(rules.heading), rules.length)}))
        ++rules.length;
    if (shown.picture.contains({moved(rules.head, rules.heading)})) {
        rules.head = moved(rules.head, rules.heading);
        ++rules.length;
    }
    game::Game snake(rules);
    if (Picture(snake) != shown.picture)
        exam.trial().failPicture(Picture(game::Game(exam.rules())), shown);
    return snake;
}

void expectOnly(Trial &trial, const QList<Trial::Shown> &pictures, const Picture &expected)
{
    for (const Trial::Shown &shown : pictures) {
        if (!expected.contains(shown.picture))
            trial.failPicture(expected, shown);
    }
    if (trial.screen().picture != expected)
        trial.failPicture(expected, trial.screen());
}

void expectOneMove(Examination &exam, bool keepsTail)
{
    Trial &trial = exam.begin();
    const QList<Trial::Shown> pictures = litPictures(trial);
    game::Game snake = snakeIn(exam, pictures.value(0, trial.screen()));
    if (pictures.size() < 2)
        trial.fail(Complaint::DoesNotMove, {}, {}, 2000);
    const Picture withTail = Picture(snake) + moved(snake.head(), snake.heading());
    snake.move();
    if (!keepsTail && pictures[1].picture == withTail)
        trial.fail(Complaint::Trail, {}, {}, pictures[1].time);
    if (const Picture expected = keepsTail ? withTail : Picture(snake);
        pictures[1].picture != expected)
        trial.failPicture(expected, pictures[1]);
}

} // namespace

void oneLight(Examination &exam)
{
    Trial &trial = exam.begin();
    expectOnly(trial, litPictures(trial), {exam.rules().head});
}

void draws(Examination &exam)
{
    Trial &trial = exam.begin();
    const QList<Trial::Shown> pictures = litPictures(trial);
    expectOnly(trial, pictures, Picture(snakeIn(exam, trial.screen())));
}

void newHead(Examination &exam)
{
    expectOneMove(exam, true);
}

void oneMove(Examination &exam)
{
    expectOneMove(exam, false);
}

void sameFrames(Examination &exam)
{
    const auto record = [&](const QString &source, Millis length) {
        Trial &trial = exam.beginOther(source, 1);
        for (const Press &press : exam.step().presses) {
            for (const KeyChange &change : tap(press.time, press.key))
                trial.press(change);
        }
        QList<Trial::Shown> pictures = trial.watch(length);
        if (!pictures.isEmpty() && pictures.first().picture.isBlank())
            pictures.removeFirst();
        return pictures;
    };
    const Millis length = 1000 * Millis(exam.step().seconds);
    const QList<Trial::Shown> expected = record(exam.step().program, length);
    // With no presses to keep in time with, a slower program may take longer.
    const QList<Trial::Shown> seen =
        record({}, length * (exam.step().presses.isEmpty() ? 4 : 1) + 500);
    for (qsizetype i = 0; i < expected.size(); ++i) {
        if (i >= seen.size() || seen[i].picture != expected[i].picture)
            exam.trial().failPicture(
                expected[i].picture,
                seen.value(i, {expected[i].time, exam.trial().screen().picture}));
    }
}

} // namespace snake::checks
