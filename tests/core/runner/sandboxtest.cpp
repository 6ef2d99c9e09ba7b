#include "liverun.h"
#include "support.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace support;

class SandboxTest : public QObject
{
    Q_OBJECT

private slots:
    void theSameInputGivesTheSameRunHoweverTimeIsCut_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("the finished game") << lessonProgram("speed", "blink");
        QTest::newRow("polling")
            << "while (true) { if (input.buttonIsPressed(Button.A)) led.toggle(randint(0, 4), 0) }";
    }
    void theSameInputGivesTheSameRunHoweverTimeIsCut()
    {
        QFETCH(QString, source);
        const auto program = Compiler().compile("microbit", source);
        Sandbox sandbox("microbit");
        for (quint32 seed = 1; seed <= 5; ++seed) {
            QRandomGenerator random(seed);
            RunPlan plan{8000, seed};
            QList<Event> events;
            sandbox.start(*program, seed);
            while (sandbox.now() < plan.length) {
                if (random.bounded(4) == 0)
                    plan.keys << sandbox.press(
                        {0, random.bounded(2) ? "a" : "b", random.bounded(2) == 0});
                events +=
                    sandbox.advance(std::min(plan.length, sandbox.now() + 1 + random.bounded(90)),
                                    {.atFrame = random.bounded(2) == 0});
            }
            QVERIFY(events.size() > 3);
            QVERIFY(events == record(source, plan).events);
        }
    }

    void aRestartInTheSameContextIsLikeAFreshRun()
    {
        for (const QFileInfo &file :
             QDir(SOURCE_DIR "/tests/makecode/programs").entryInfoList(QDir::Files)) {
            const QString source = readBytes(file.filePath());
            const auto program = Compiler().compile("microbit", source);
            Sandbox sandbox("microbit");
            QList<Event> events;
            for (const Millis length : {700, 3100, 6200, 9000}) {
                sandbox.restart(*program, 1);
                for (const KeyChange &change : tap(500, "a"))
                    sandbox.press(change);
                for (events.clear(); sandbox.now() < length;)
                    events += sandbox.advance(length);
            }
            QVERIFY2(events == record(source, {9000, 1, tap(500, "a")}).events,
                     qPrintable(file.fileName()));
        }
    }

    void theSeedDecidesTheRandomNumbers()
    {
        const QString source = "console.log(randint(0, 1e9))";
        QCOMPARE(record(source, {0, 7}).text(), record(source, {0, 7}).text());
        QVERIFY(record(source, {0, 7}).text() != record(source, {0, 8}).text());
    }

    void aRunLeavesNothingForTheNext()
    {
        Compiler compiler;
        Sandbox sandbox("microbit");
        QVERIFY(!runToEnd(compiler, sandbox, "microbit", "Math.abs = null; led.plot(0, 0)", {}));
        QVERIFY(!runToEnd(compiler, sandbox, "microbit",
                          "if (Math.abs(-1) != 1 || led.point(0, 0)) throw 1", {}));
    }

    /// Together they take twice the sandbox's memory.
    void endedRunsGiveTheirMemoryBack()
    {
        const auto program = Compiler().compile("canvas", "window.kept = new Array(1e6).fill(1)");
        Sandbox sandbox("canvas");
        for (int run = 0; run < 130; ++run)
            QVERIFY(!runToEnd(sandbox, *program, {}, {}));
    }

    void aProgramCannotForgeEvents()
    {
        const Recording run = record("console.log('\"}]}\\n{\"events\":[{\"fault\":\"memory\"}]}');"
                                     " console.log(typeof (globalThis as any).host)");
        QVERIFY(!run.fault);
        QVERIFY(run.text().endsWith("|undefined"));
    }

    void aLongPressIsNoClick()
    {
        const QString source =
            "input.onButtonPressed(Button.A, () => console.log(input.runningTime()))";
        QCOMPARE(
            record(source,
                   {5000,
                    1,
                    {{0, "a", true}, {999, "a", false}, {2000, "a", true}, {3000, "a", false}}})
                .text(),
            "999");
    }

    void bothButtonsTogether()
    {
        const QString source = "for (const b of [Button.A, Button.B, Button.AB]) "
                               "input.onButtonPressed(b, () => console.log(b))";
        QCOMPARE(record(source, {5000, 1, tap(0, "a") + tap(20, "b") + tap(500, "b")}).text(),
                 "3|2");
    }

    void showsWaitTheirTurn()
    {
        const Recording run = record("control.inBackground(() => basic.showIcon(IconNames.Skull)); "
                                     "basic.showIcon(IconNames.Snake)");
        QCOMPARE(run.frames(), QStringList({"0:##.../##.##/.#.#./.###./.....",
                                            "600:.###./#.#.#/#####/.###./.###."}));
    }

    void hammeringRestartLeavesOneRun()
    {
        LiveRun run("microbit");
        const QSignalSpy started(&run, &LiveRun::started);
        QStringList printed;
        connect(&run, &LiveRun::happened, this,
                [&](const QList<Event> &events) { printed << Recording{events}.text(); });
        for (int i = 1; i <= 30; ++i)
            run.start(QString("console.log(%1)").arg(i), 1);
        QTRY_COMPARE(run.state(), LiveRun::State::Finished);
        QCOMPARE(started.size(), 1);
        QCOMPARE(printed, {"30"});
    }

    void aStuckEngineIsReplacedByTheNextRun()
    {
        LiveRun run("microbit");
        run.start("/(a+)+b/.test('a'); Function('for (;;);')()", 1);
        QTRY_COMPARE(run.state(), LiveRun::State::Running);
        run.start("led.plot(0, 0)", 1);
        QTRY_COMPARE(run.state(), LiveRun::State::Finished);
    }
};

REGISTER_TEST(SandboxTest)
#include "sandboxtest.moc"
