#include "editing.h"
#include "courseshelf.h"
#include "lexer.h"
#include "reference.h"
#include "support.h"
#include "typos.h"
#include "vocabulary.h"

using namespace support;

class EditingTest : public QObject
{
    Q_OBJECT

    static QStringList labels(const QString &source)
    {
        QStringList found;
        for (const Completion &completion : completionsAt(source, int(source.size())))
            found << completion.label;
        return found;
    }

private slots:
    void pastedLookAlikesAreRepaired()
    {
        QCOMPARE(repairPasted("\ufefflet\u00a0a\u200b = [“up”, „up“, «up», x – 1]", ""),
                 "let a = [\"up\", \"up\", \"up\", x - 1]");
        QCOMPARE(repairPasted("f(\"a – b\") // “c”", ""), "f(\"a – b\") // “c”");
        QCOMPARE(repairPasted("a – b", "f(\""), "a – b");
    }

    void bracketsMatchPastTextAndComments()
    {
        const QString source = "f(\")\", /* ) */ [1])";
        QCOMPARE(matchingBracket(source, 1), 18);
        QCOMPARE(matchingBracket(source, 17), 15);
        QCOMPARE(matchingBracket(source, 3), -1);
    }

    void completes()
    {
        QCOMPARE(labels("led.pl"), QStringList({"plot(x, y)", "plotBrightness(x, y, brightness)"}));
        QCOMPARE(labels("let snake = []\nsnake.uns"), {"unshift(value)"});
        QCOMPARE(labels("function drawSnake() {}\ndra"), {"drawSnake"});
        QCOMPARE(labels("clearS"), {"basic.clearScreen()"});
        QCOMPARE(labels("IconNames.Sku"), {"Skull"});
        for (const char *source :
             {"// led.", "\"led.", "let ba", "let dx = 1\ndx", "1.", "Button.A"})
            QCOMPARE(labels(source), QStringList());
    }

    void everyCallInTheLessonsHasARealReferenceEntry()
    {
        QStringList names;
        for (const ReferenceEntry &entry : referenceEntries()) {
            names << entry.name;
            QVERIFY((entry.name.contains('.') ? vocabulary::members(entry.name.section('.', 0, 0))
                                              : vocabulary::globals())
                        .contains(entry.name.section('.', -1)));
        }
        const Course &course = microbitCourse();
        for (const Place place : course.places() + course.extraPlaces()) {
            const QString source = course.step(place).program;
            for (const QRegularExpressionMatch &call :
                 QRegularExpression("(\\w+)\\.(\\w+)\\(").globalMatch(source))
                QVERIFY2(names.contains((call.captured(1) == "snake" ? "[]" : call.captured(1))
                                        + '.' + call.captured(2)),
                         qPrintable(call.captured()));
        }
    }
    void theOtherCoursesCallsHaveEntriesToo()
    {
        const CourseShelf shelf;
        for (const QString &id : shelf.ids().mid(1)) {
            QStringList known{"if",     "for",     "while",        "function", "switch",
                              "return", "Promise", "AudioContext", "wake"};
            for (const ReferenceEntry &entry : referenceEntries(id))
                known << entry.name.section('.', -1);
            const Course &course = *shelf.course(id);
            for (const Place place : course.places() + course.extraPlaces()) {
                const QString source = course.step(place).program;
                for (const QRegularExpressionMatch &call :
                     QRegularExpression("([\\w$]+)\\(").globalMatch(source)) {
                    const QString name = call.captured(1);
                    const bool isOwn = source.contains(
                        QRegularExpression("(function|void|bool|int) " + name + "\\("));
                    QVERIFY2(isOwn || known.contains(name), qPrintable(id + ": " + name));
                }
            }
        }
    }

    void eachBoardCompletesItsOwnCalls()
    {
        const auto first = [](const QString &source, const QString &board) {
            return completionsAt(source, int(source.size()), board).value(0).text;
        };
        QCOMPARE(first("cursor.go", "terminal"), "goto(|)");
        QCOMPARE(first("cursor.bg.gre", "terminal"), "green()|");
        QCOMPARE(first("pen.fillR", "canvas"), "fillRect(|)");
        QCOMPARE(first("$(id).te", "browser"), "text(|)");
        QCOMPARE(first("snake.inc", "browser"), "includes(|)");
        QCOMPARE(first("int length;\nlen", "arduino"), "length|");
        QCOMPARE(first("digi", "arduino"), "digitalRead(|)");
        QCOMPARE(first("basic.pa", "canvas"), "");
        QCOMPARE(first("setTi", "microbit"), "");
    }
};

REGISTER_TEST(EditingTest)
#include "editingtest.moc"
