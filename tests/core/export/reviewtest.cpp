#include "backgroundreviewer.h"
#include "support.h"

using namespace support;
using enum Refusal::Reason;

namespace {

constexpr int compilerWaitMs = 120'000;

QList<bool> compilerProcesses()
{
    return childrenRunning("snake-school-makecode");
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

    std::optional<MakeCode> m_makeCode{std::in_place};

private slots:
    void explainsWhatMakeCodeRefuses_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("reason");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *source, Refusal::Reason reason, const char *place) {
            QTest::newRow(source) << source << int(reason) << place;
        };
        row("var a = 1", UsesVar, "1:1 var a = 1");
        row("let a = [1]; let b = [...a]", NotInMakeCode, "1:23 ...a");
        row("/* 🐍 */ let m = new Map()", UnknownName, "1:22 Map");
        row("let a = [1].includes(1)", NoSuchMember, "1:13 includes");
        row("let input = 1", NameTaken, "1:5 input");
        row("enum Direction { Up, Down }", NameTaken, "1:6 Direction");
        row("a = 1; let a = 0", UsedTooEarly, "1:1 a");
        row("function f(x) {}", NeedsType, "1:12 x");
        row("let a = []; function f() { return a[0] }", NeedsType, "1:5 a");
        row("class A { x = 1 }; new A()", NeedsConstructor, "1:11 x = 1");
        row("led.plot('a', 1)", WrongType, "1:10 'a'");
        row("let a = 1; if (a == '1') {}", MixedTypes, "1:16 a == '1'");
        row("[1].push(1, 2)", ArgumentCount, "1:1 [1].push(1, 2)");
        row("function f(a: number) { if (a) return 1 }", MissingReturn, "1:10 f");
        row("let o = { a: 1 }; let b = o?.a", Other, "1:29 .");
    }
    void explainsWhatMakeCodeRefuses()
    {
        QFETCH(QString, source);
        QFETCH(int, reason);
        QFETCH(QString, place);
        const auto outcome = m_makeCode->review(source);
        QVERIFY(outcome && outcome->refusal);
        const Refusal &refusal = *outcome->refusal;
        QCOMPARE(int(refusal.reason), reason);
        QCOMPARE(QString("%1:%2 ").arg(refusal.span.line).arg(refusal.span.column)
                     + refusal.subject,
                 place);
        QVERIFY(refusal.fullMessage().startsWith("Line 1: ") && !refusal.message().contains('%'));
    }

    /// The library is kept from one review to the next, and is checked only when it has to be.
    void aProgramThatChangesTheLibraryLeavesItAsItWas()
    {
        for (const char *source :
             {"function pauseUntil() {}", "namespace led { export function plot() {} }",
              "interface Array<T> { length: string }"}) {
            const auto outcome = m_makeCode->review(source);
            QVERIFY2(outcome && outcome->refusal, source);
        }
        const auto adding = m_makeCode->review("namespace led { export function mine() {} }\n"
                                               "led.mine(); led.plot([1].length, 0)");
        QVERIFY(adding && !adding->refusal);
        const auto after = m_makeCode->review("led.mine()");
        QVERIFY(after && after->refusal);
        QCOMPARE(after->refusal->reason, NoSuchMember);
    }

    void aProgramCanBeTooBigForTheBoard()
    {
        QString source;
        for (int i = 0; i < 30; ++i)
            source += QString("console.log('%1%2')\n").arg(i).arg(QString(12'000, 'x'));
        const auto outcome = m_makeCode->build(source);
        QVERIFY(outcome && outcome->refusal);
        QCOMPARE(outcome->refusal->reason, TooBig);
    }

    void answersOnlyTheLastRequestAndThenRests()
    {
        m_makeCode.reset();
        BackgroundReviewer reviewer({0, 100});
        QList<int> lines;
        connect(&reviewer, &BackgroundReviewer::reviewed, this,
                [&](const std::optional<Refusal> &refusal) {
                    lines << (refusal ? refusal->span.line : 0);
                });
        QCOMPARE(compilerProcesses(), {});

        reviewer.review("var a = 1");
        QTRY_VERIFY_WITH_TIMEOUT(compilerProcesses().value(0), compilerWaitMs);
        reviewer.review("\nvar a = 1");
        reviewer.review("\n\nvar a = 1");
        QTRY_VERIFY_WITH_TIMEOUT(lines.endsWith(3), compilerWaitMs);
        QVERIFY(!lines.contains(2));
        QTRY_VERIFY_WITH_TIMEOUT(compilerProcesses().isEmpty(), compilerWaitMs);

        // What it has just reviewed needs no compiler, and typing's late request delays nothing.
        lines.clear();
        reviewer.reviewNow("\n\nvar a = 1");
        reviewer.review("\n\nvar a = 1");
        QTRY_COMPARE(lines, QList{3});
        QCOMPARE(compilerProcesses(), {});

        reviewer.review(lessonProgram("move", "pause"));
        QTRY_VERIFY_WITH_TIMEOUT(lines.endsWith(0), compilerWaitMs);
    }
};

REGISTER_TEST(ReviewTest)
#include "reviewtest.moc"
