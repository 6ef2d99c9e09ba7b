#include "change.h"
#include "courseloader.h"
#include "coursepicture.h"
#include "fuzztarget.h"
#include "puzzle.h"
#include "question.h"

#include <QFileInfo>

namespace fuzz {
namespace {

using namespace snake;

void loadCourseWith(const QByteArray &description, const QByteArray &stage)
{
    scratchFile("course/draw/stage.json", stage);
    const auto course =
        loadCourse(QFileInfo(scratchFile("course/course.json", description)).path());
    if (!course) {
        expect(!course.error().isEmpty(), "a refusal has a reason");
        for (const Finding &finding : course.error())
            expect(finding.line > 0 && !finding.message.isEmpty(), "a mistake has a line");
        return;
    }
    for (const Place place : course->places() + course->extraPlaces())
        expect(course->find(course->stages[place.stage].id, course->step(place).id) == place,
               "a step is found by its ids");
}

/// The input is a small course's course.json, and then its stage.json.
void readCourse(const QByteArray &input)
{
    [[maybe_unused]] static const QStringList otherFiles{
        scratchFile("course/en.md", "# Course"), scratchFile("course/draw/en.md", "# Draw"),
        scratchFile("course/draw/one.ts", "a"), scratchFile("course/draw/two.ts", "b")};
    loadCourseWith(input, R"({"id": "draw", "steps": [{"id": "one", "program": "one.ts"}]})");
    loadCourseWith(R"({"format": 1, "id": "a", "board": "b", "rules": "c", "stages": ["draw"]})",
                   input);
}

void readMarkdown(const QByteArray &input)
{
    const QString markdown = QString::fromUtf8(input);
    const QStringList lines = markdown.split('\n');
    const LessonText text = LessonText::parse("en.md", markdown);
    for (const StepText &step : text.steps) {
        expect(lines.value(step.line - 1).startsWith("##"), "a step knows its heading's line");
        const int line = text.lineOf("`", step);
        expect(line == step.line || lines.value(line - 1).contains('`'), "words are on their line");
        for (const auto kind : {Question::Kind::Prediction, Question::Kind::Review}) {
            const std::optional<Question> question = Question::in(step, kind);
            expect(!question || !question->text.isEmpty(), "a question has a text");
        }
    }
}

void readPicture(const QByteArray &input)
{
    const auto picture =
        CoursePicture::read(QFileInfo(scratchFile("a.svg", input)).path(), "a.svg");
    expect(picture || !picture.error().message.isEmpty(), "a refusal has a reason");
}

/// The input is the program after a step. Before it, the lines of odd length were missing, and the
/// first line stood last as well.
void solvePuzzle(const QByteArray &input)
{
    const QString after = QString::fromUtf8(input);
    const QStringList lines = after.split('\n');
    QStringList before = lines;
    before.removeIf([](const QString &line) { return line.size() % 2 == 1; });
    before << lines.first();

    Puzzle puzzle(before.join('\n'), after);
    QStringList solution;
    for (const int line : puzzle.gaps())
        solution << lines[line].trimmed();
    puzzle.restore(solution.join('\n'));
    expect(puzzle.isComplete() && puzzle.save() == solution.join('\n'), "the solution fits");
    expect(puzzle.loosePieces().join("") == puzzle.decoy(), "only the decoy is left");
    expect(Change::between(puzzle.program(), after).isEmpty(), "the solution is the program");
}

} // namespace

QList<Target> courseTargets()
{
    return {{"course", readCourse, R"(/(course|stage)\.json$)"},
            {"markdown", readMarkdown, R"(/(en|lv)\.md$)"},
            {"picture", readPicture, R"(\.svg$)"},
            {"puzzle", solvePuzzle, R"(^lessons/microbit/.*\.ts$)"}};
}

} // namespace fuzz
