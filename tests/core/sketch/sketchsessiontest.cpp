#include "session.h"
#include "sketches.h"

using namespace snake;

class SketchSessionTest : public QObject
{
    Q_OBJECT

    Program m_watched;

    static QString shown(const Moment &moment, const QString &name)
    {
        const auto found = std::ranges::find(moment.variables, name, &Variable::name);
        return found == moment.variables.end() ? "none" : found->values.join(' ');
    }

    static QList<Event> runInSlices(Sandbox &sandbox, Millis slice, bool stopsAtFrames)
    {
        constexpr Millis length = 2050;
        for (const KeyChange &change : tap(437, "left"))
            sandbox.press(change);
        QList<Event> events;
        while (sandbox.now() < length)
            events << sandbox.advance(std::min(sandbox.now() + slice, length), {stopsAtFrames});
        return events;
    }

private slots:
    void initTestCase()
    {
        const auto program = Compiler().compile("arduino", sketches::fixture("fixtures/watched"));
        QVERIFY(program);
        m_watched = *program;
    }

    void givesTheSameRunHoweverItIsCut()
    {
        Sandbox sandbox("arduino");
        sandbox.start(m_watched, 3);
        const QList<Event> whole = runInSlices(sandbox, 10'000, false);
        QVERIFY(whole.size() > 8);
        for (const Millis slice : {1, 7, 333}) {
            for (const bool stopsAtFrames : {false, true}) {
                sandbox.restart(m_watched, 3);
                QCOMPARE(runInSlices(sandbox, slice, stopsAtFrames), whole);
            }
        }
        sandbox.restart(m_watched, 4);
        QVERIFY(runInSlices(sandbox, 10'000, false) != whole);
    }

    void startsAgainFromPristineMemory()
    {
        const auto program = Compiler().compile(
            "arduino", sketches::withSetup("static int runs = 5; Serial.println(name += ++runs);")
                           .prepend("String name = \"run \";"));
        QVERIFY(program);
        Sandbox sandbox("arduino");
        for (int i = 0; i < 3; ++i) {
            sandbox.start(m_watched, 1);
            QVERIFY(!sandbox.advance(200).isEmpty());
            for (int again = 0; again < 100; ++again) {
                sandbox.restart(*program, 1);
                QCOMPARE(support::Recording{sandbox.advance(10)}.text(), "run 6");
            }
        }
    }

    void pollingIsCheap()
    {
        Sandbox sandbox("arduino");
        sandbox.start(m_watched, 1);
        QVERIFY(!sandbox.advance(4).isEmpty());
        QVERIFY(sandbox.nextActivity() >= sandbox.now() + 5);
        QVERIFY(!sandbox.advance(1000).isEmpty());
        QVERIFY2(sandbox.step() < 10'000, "Idle rounds are skipped");
    }

    void halts_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::newRow("empty loop()") << "";
        QTest::newRow("while") << "while (true) {}";
        QTest::newRow("counting") << "for (int i = 0;; i++) {}";
        QTest::newRow("in a macro") << "#define STOP while (1);\nSTOP";
        QTest::newRow("counting in a macro")
            << "#define STOP for (int i = 0; i >= 0; i = 1 - i) {}\nSTOP";
    }

    void halts()
    {
        QFETCH(QString, setup);
        const auto program = Compiler().compile("arduino", sketches::withSetup(setup));
        QVERIFY(program);
        Sandbox sandbox("arduino");
        sandbox.start(*program, 1);
        for (const Event &event : sandbox.advance(1000))
            QVERIFY(!event.as<Diagnostic>());
        QVERIFY(sandbox.finished());
    }

    void anInterruptEndsAnEmptyLoop()
    {
        const QString source =
            sketches::withSetup("static volatile bool go; pinMode(2, INPUT_PULLUP);"
                                "attachInterrupt(2, [] { go = true; }, RISING);"
                                "while (!go) {} Serial.println(millis() / 10);");
        QCOMPARE(sketches::play(source, {5000, 1, tap(3000, "up")}).text(), "310");
    }

    void showsVariablesAndSteps()
    {
        Session session("arduino", {});
        session.start(m_watched, 1);
        session.setBreakpoints({19});
        session.play(1000);
        QVERIFY(session.isAtBreakpoint());
        Moment moment = session.look();
        QCOMPARE(moment.line, 19);
        QCOMPARE(moment.time, 100);
        QCOMPARE(shown(moment, "body"), "{x: 2, y: 0} {x: 0, y: 0}");
        QCOMPARE(shown(moment, "way") + shown(moment, "name") + shown(moment, "alive"),
                 "RIGHT\"Ormen\"true");
        QCOMPARE(shown(moment, "head") + shown(moment, "column"), "{x: 2, y: 0}2");
        QCOMPARE(shown(moment, "matrix") + shown(moment, "WIDTH"), "nonenone");

        session.stepForward();
        QCOMPARE(session.look().line, 20);
        QVERIFY(shown(session.look(), "frame").startsWith("[0, 0, 1, 0,"));
        session.stepBack();
        QCOMPARE(session.look(), moment);
        session.stepBack();
        QCOMPARE(shown(session.look(), "column"), "none");

        session.goToTime(350);
        moment = session.look();
        QCOMPARE(moment.writers.size(), 96);
        QCOMPARE(moment.writers[3].line, 20);
        QCOMPARE(moment.writers[3].time, 200);
        QCOMPARE(moment.writers[0].line, 0);
        QCOMPARE(shown(moment, "head"), "none");
    }

    void showsVariablesAfterACrash()
    {
        const auto program = Compiler().compile(
            "arduino", sketches::withSetup("int n = 4; char *p = (char *)\"a\";\n*p = 1;"));
        QVERIFY(program);
        Session session("arduino", {});
        session.start(*program, 1);
        session.play(100);
        QVERIFY(session.sandbox().finished());
        QCOMPARE(shown(session.look(), "n"), "4");
    }
};

REGISTER_TEST(SketchSessionTest)
#include "sketchsessiontest.moc"
