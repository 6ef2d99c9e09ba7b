#include "judging.h"

using namespace support;

/// Slips whose effect shows somewhere else than their cause, and the words that a pupil gets.
class CausesTest : public QObject
{
    Q_OBJECT

private slots:
    void theMessageBlamesNothingThatIsRight_data()
    {
        QTest::addColumn<QString>("course");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const char *course, const char *step,
                            const QStringList &edits, const char *words) {
            QTest::newRow(name) << course << step << edits << words;
        };
        row("a slow timer", "terminal", "speed/limit", {"1000 / speed", "1200 / speed"},
            "shows 6, but the snake's moves per second are about 5.");
        row("a wrong speed line", "terminal", "speed/limit", {"\" + speed", "\" + points"},
            "shows 3, but the snake's moves per second are about 6.");
        row("a short snake beside food", "arduino", "food/place", {"length = 5", "length = 4"},
            "These LEDs should be lit too: (1, 4).");
        row("a colour with a capital", "terminal", "food/points", {"\"red\"", "\"Red\""},
            "Did you mean “red”?");
        row("a timer that calls at once", "terminal", "speed/limit",
            {"    setTimeout(move,", "    setTimeout(move(),"}, "“setTimeout” needs a function");
        row("random never called", "terminal", "food/points", {"random() * 38", "random * 38"},
            "write “Math.random()”");
        row("a misspelt ink", "canvas", "move/again", {"\"green\"", "\"gren\""},
            "no colour called “gren”");
    }
    void theMessageBlamesNothingThatIsRight()
    {
        QFETCH(QString, course);
        QFETCH(QString, step);
        QFETCH(QStringList, edits);
        QFETCH(QString, words);
        const Step &lesson = stepCalled(course, step);
        const Verdict verdict =
            Referee(builtInCourse(course)).judge(changed(lesson, edits), lesson);
        QVERIFY(!verdict.passed());
        const QString said =
            summary(verdict) + (verdict.warning ? verdict.warning->message() : QString());
        QVERIFY2(said.simplified().contains(words), qPrintable(said));
    }

    void aTimerMayBeGivenWhatAFunctionReturns()
    {
        const auto program =
            Compiler().compile("terminal", "function later(n) {\n"
                                           "  if (n > 0) setTimeout(later(n - 1), 5)\n"
                                           "  return () => console.log(n)\n"
                                           "}\nlater(2)");
        QVERIFY(program);
        QVERIFY(!program->warning);
    }
};

REGISTER_TEST(CausesTest)
#include "causestest.moc"
