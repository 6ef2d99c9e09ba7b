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
    const bool hasBody = rules.growth != game::Growth::Never;
    while (hasBody
           && shown.picture.contains({moved(rules.head, opposite(rules.heading), rules.length)}))
        ++rules.length;
    for (int room = exam.habits().hasArrows() ? rules.width : 1;
         hasBody && room > 0 && shown.picture.contains({moved(rules.head, rules.heading)});
         --room) {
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

bool haveSameColours(const Trial::Shown &a, const Trial::Shown &b)
{
    return a.picture == b.picture && std::ranges::all_of(a.picture.cells(), [&](game::Cell cell) {
               return a.colourAt(cell) == b.colourAt(cell);
           });
}

void expectSameFrames(Examination &exam, bool inColour)
{
    const auto record = [&](const QString &source, Millis length) {
        QList<Trial::Shown> pictures;
        for (Trial::Shown shown : exam.beginWithPresses(source).watchFrames(length)) {
            if (inColour || exam.rules().border > 0)
                shown.picture = Picture(shown.frame);
            if (pictures.isEmpty() ? !shown.picture.isBlank()
                : inColour         ? !haveSameColours(shown, pictures.last())
                                   : shown.picture != pictures.last().picture)
                pictures << shown;
        }
        return pictures;
    };
    const Millis length = 1000 * Millis(exam.step().seconds);
    const QList<Trial::Shown> expected = record(exam.step().program, length);
    // With no presses to keep in time with, a slower program may take longer.
    const QList<Trial::Shown> seen =
        record({}, length * (exam.step().presses.isEmpty() ? 4 : 1) + 500);
    const Trial &trial = exam.trial();
    for (qsizetype i = 0; i < expected.size(); ++i) {
        Trial::Shown shown =
            seen.value(i, {expected[i].time, seen.isEmpty() || !exam.habits().hasArrows()
                                                 ? trial.screen().picture
                                                 : seen.last().picture});
        if (i >= seen.size() || shown.picture != expected[i].picture) {
            // A border would fill the message with cells that are right.
            Picture shared;
            for (const game::Cell cell : shown.picture.cells()) {
                if (!exam.rules().contains(cell) && expected[i].picture.contains({cell}))
                    shared = shared + cell;
            }
            shown.picture = shown.picture - shared;
            trial.failPicture(expected[i].picture - shared, shown);
        }
        for (const game::Cell cell : shown.picture.cells()) {
            if (inColour && shown.colourAt(cell) != expected[i].colourAt(cell))
                trial.fail(Complaint::WrongColour, trial.describe({cell}), {}, shown.time);
        }
    }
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
    expectSameFrames(exam, false);
}

void sameColours(Examination &exam)
{
    expectSameFrames(exam, true);
}

} // namespace snake::checks
