#include "aimedseeds.h"
#include "ownrules.h"
#include "sketch/toolchain.h"
#include "sketches.h"

using namespace snake;

class SketchBoardTest : public QObject
{
    Q_OBJECT

private slots:
    void prints_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("text");
        QTest::newRow("long is 32 bits")
            << "unsigned long a = 0UL - 1; long int b = 2147483647L; Serial.println(a);"
               "Serial.println(b + 1); Serial.println(sizeof(long long) + sizeof 1L);"
            << "4294967295|-2147483648|12";
        QTest::newRow("zeroed, and char is signed")
            << "int a[3]; char c = 200; Serial.println(a[2] + c);"
            << "-56";
        QTest::newRow("numbers")
            << "Serial.println(255, HEX); Serial.println(5, BIN); Serial.println(2.0 / 3);"
               "Serial.println(byte(65)); Serial.println('A'); Serial.println(PI, 4);"
            << "FF|101|0.67|65|A|3.1416";
        QTest::newRow("String")
            << "String s = \" a-b \"; s.trim(); s.replace(\"-\", \"--\"); s += 12; s.toUpperCase();"
               "Serial.println(\"<\" + s + '>' + 1.5 + s.indexOf('B') + s.substring(4).toInt());"
            << "<A--B12>1.50312";
        QTest::newRow("arithmetic") << "Serial.println(map(5, 0, 10, 100, 0) + constrain(9, 0, 3) "
                                       "+ min(2, 1.5) + sqrt(16));"
                                       "Serial.println(random(0)); Serial.println(random(7, 7));"
                                    << "58.50|0|7";
        QTest::newRow("C texts")
            << "char t[24]; sprintf(t, \"%ld %s\", -5L, \"x\"); Serial.println(strcat(t, \"!\"));"
            << "-5 x!";
        QTest::newRow("formats")
            << "char t[60]; int n = snprintf(t, 40, \"%03d|%-*s|%.*f|%c%%|%lld|%lx|%g|%s\", 7, 3, "
               "\"a\", 2, 2.5, 'b', 1LL << 40, 255UL, 1e-5, \"cut\"); Serial.println(t);"
               "Serial.println(n);"
            << "007|a  |2.50|b%|1099511627776|ff|1e-05||42";
        QTest::newRow("bytes that are not UTF-8")
            << "Serial.print(\"\\\"å\"); Serial.write(200); Serial.println();"
            << "\"å\uFFFD";
        QTest::newRow("time") << "delay(250); delayMicroseconds(3000); Serial.println(millis());"
                              << "253";
        QTest::newRow("closed port") << "Serial.end(); Serial.println(1);"
                                     << "";
        QTest::newRow("the last line needs no end") << "Serial.print(1); while (true) {}"
                                                    << "1";
    }

    void prints()
    {
        QFETCH(QString, setup);
        const auto run = sketches::play(sketches::withSetup(setup));
        QCOMPARE(run.fault.value_or(Diagnostic()).fullMessage(), Diagnostic().fullMessage());
        QTEST(run.text(), "text");
    }

    void draws_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("cells");
        const QString render = "matrix.renderBitmap(f, 8, 12);";
        QTest::newRow("bitmap") << "byte f[8][12]; f[7][11] = 1;" + render + "f[0][0] = 1;"
                                << "11,7";
        QTest::newRow("a 2 lights the pixel before")
            << "byte f[8][12]; f[0][5] = 2;" + render << "4,0";
        QTest::newRow("rows and columns swapped")
            << "byte f[12][8]; f[2][1] = 1;" + render << "5,1";
        QTest::newRow("words") << "uint32_t w[] = {1UL << 31, 1UL << 31, 1}; matrix.loadFrame(w);"
                               << "0,0 8,2 11,7";
        QTest::newRow("clear") << "uint32_t w[] = {1, 1, 1}; matrix.loadFrame(w); matrix.clear();"
                               << "";
        QTest::newRow("the canvas waits for endDraw") << "matrix.set(1, 1, 0xff);"
                                                      << "";
        QTest::newRow("shapes")
            << "matrix.stroke(0, 0, 1); matrix.rect(10, 6, 3, 3); matrix.line(0, 0, 3, 1);"
               "matrix.point(-1, 99); matrix.endDraw();"
            << "0,0 1,0 2,1 3,1 10,6 11,6 10,7";
        QTest::newRow("a letter")
            << "matrix.textFont(Font_4x6); matrix.beginText(1, 0, 0xffffff); matrix.print('L');"
               "matrix.endText();"
            << "1,0 1,1 1,2 1,3 1,4 2,4 3,4";
    }

    void draws()
    {
        QFETCH(QString, setup);
        const auto run = sketches::play(sketches::withSetup(setup));
        QVERIFY(!run.fault);
        QTEST(sketches::litCells(run.frameAt(100)), "cells");
    }

    void showsNothingBeforeBegin()
    {
        const auto run = sketches::play(
            "#include <Arduino_LED_Matrix.h>\nArduinoLEDMatrix m; const uint32_t w[] = {0, 0, 1};"
            "void setup() { m.loadFrame(w); delay(50); m.begin(); } void loop() {}");
        QCOMPARE(sketches::litCells(run.frameAt(49)), "");
        QCOMPARE(sketches::litCells(run.frameAt(50)), "11,7");
    }

    void playsSequencesInTheBackground()
    {
        const auto run = sketches::play(
            sketches::withSetup("static const uint32_t s[][4] = {{0, 0, 1, 100}, {0, 0, 2, 50}};"
                                "matrix.loadSequence(s); matrix.play(true);"));
        QCOMPARE(sketches::litCells(run.frameAt(100)), "11,7");
        QCOMPARE(sketches::litCells(run.frameAt(101)), "10,7");
        QCOMPARE(sketches::litCells(run.frameAt(60 * (101 + 51))), "11,7");
    }

    void scrollingBlocksAndLeavesNoTrail()
    {
        const auto run = sketches::play(sketches::withSetup(
            "matrix.textFont(Font_5x7); matrix.textScrollSpeed(10); matrix.beginText(3, 0, 1);"
            "matrix.println(\"Hi\"); matrix.endText(SCROLL_LEFT); Serial.println(millis());"));
        QVERIFY(run.text().endsWith(QString::number((4 * 5 + 3 + 1) * 10)));
        QVERIFY(run.frameAt(10).contains('#'));
        QVERIFY(!run.frameAt(240).contains('#'));
    }

    void tonesDoNotBlock()
    {
        QList<Event> tones =
            sketches::play(sketches::withSetup("tone(8, 440, 500); delay(10); tone(8, 220); "
                                               "tone(8, 220); delay(10); noTone(3); noTone(3);"))
                .events;
        tones.removeIf([](const Event &event) { return !event.as<Tone>(); });
        QCOMPARE(tones, (QList<Event>{{0, Tone{440, 500}}, {10, Tone{220, 0}}, {20, Tone{}}}));
    }

    void wiresKeys_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("pins");
        const QString pullUp = "for (int p : {%1}) { pinMode(p, INPUT_PULLUP); used[p] = true; }";
        QTest::newRow("the course's") << pullUp.arg("5, 4, 3, 2") << "2|3|4|5|";
        QTest::newRow("in order") << pullUp.arg("9, 8, 7, 6, 12") << "9|8|7|6|12|";
        QTest::newRow("two buttons") << pullUp.arg("6, 7") << "6|7|";
        QTest::newRow("by name")
            << "int LEFT_PIN = 2, btnRight = 3, upButton = A2, PIN_DOWN = 5, UP = 4;"
                   + pullUp.arg("2, 3, 16, 5")
            << "16|5|2|3|";
    }

    void wiresKeys()
    {
        QFETCH(QString, setup);
        RunPlan plan{2000};
        for (const char *key : {"up", "down", "left", "right", "space"})
            plan.keys << tap(100 + 100 * plan.keys.size(), key);
        const auto run = sketches::play(
            sketches::withSetup(
                setup, "void loop() { for (int p = 0; p < 20; p++) if (used[p] && !digitalRead(p))"
                       "{ Serial.println(p); delay(150); } }")
                .prepend("bool used[20];"),
            plan);
        QTEST(run.text() + '|', "pins");
    }

    void missesAPressDuringDelay()
    {
        const QString source =
            sketches::withSetup("pinMode(2, INPUT_PULLUP);",
                                "void loop() { delay(500); Serial.println(digitalRead(2)); }");
        QCOMPARE(sketches::play(source, {1200, 1, tap(100, "up") + tap(950, "up")}).text(), "1|0");
    }

    void randomNumbersFollowTheSeed()
    {
        const QString print = "Serial.println(random(1000000));";
        const auto number = [&](const QString &seeding, quint32 seed) {
            return sketches::play(sketches::withSetup(seeding + print), {100, seed}).text();
        };
        QCOMPARE(
            number("", 7),
            support::record("console.log(Math.floor(Math.random() * 1000000))", {100, 7}).text());
        QCOMPARE(number("randomSeed(5);", 1), number("randomSeed(5);", 2));
        QVERIFY(number("randomSeed(analogRead(A0));", 1)
                != number("randomSeed(analogRead(A0));", 2));
    }

    void theRefereeCanAimFoodAtTheSnake()
    {
        const game::Rules &rules = ruleSetCalled("arduino")->finished;
        const QList<quint32> seeds = seedsAimedAtSnake(rules);
        const QStringList placings{"int x = random(12), y = random(8);",
                                   "int y = random(0, 8), x = random(0, 12);",
                                   "int n = random(96), x = n % 12, y = n / 12;"};
        QCOMPARE(seeds.size(), rules.length * placings.size());
        for (int i = 0; i < seeds.size(); ++i) {
            const QString source =
                sketches::withSetup(placings[i % 3] + "Serial.println(x); Serial.println(y);");
            QCOMPARE(sketches::play(source, {10, seeds[i]}).text(),
                     QString("%1|%2").arg(rules.head.x - i / 3).arg(rules.head.y));
        }
    }

    void marksChangeNoMeaning()
    {
        const QString source = sketches::fixture("fixtures/language");
        const QString expected = "138|0-1--end|321-210|416-3|abBA15|18|long \"1L\" // kept";
        const sketch::Dialect dialect = sketch::toHostDialect(source);
        const auto tree = SyntaxTree::parse(dialect.code, Syntax::Cpp);
        Sandbox sandbox("arduino");
        for (const auto extras : {sketch::Extras::None, sketch::Extras::MarksAndWatches}) {
            const auto built = sketch::build(makeUnit(dialect, *tree, extras), {});
            QVERIFY(built);
            QCOMPARE(built->messages, "");
            sandbox.start({"arduino", source, built->image.toBase64()}, 1);
            QCOMPARE(support::Recording{sandbox.advance(100)}.text(), expected);
        }
    }

    void runsOtherPeoplesSnakes_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"classes", "joystick", "list"})
            QTest::newRow(name) << name;
    }

    /// Each starts with its head at (3, 2), moves every 300 ms, and dies at a wall.
    void runsOtherPeoplesSnakes()
    {
        QFETCH(QString, name);
        const QString source = sketches::fixture("snakes/" + name);
        const auto run = sketches::play(
            source,
            {3000, 1, tap(400, "down") + tap(1000, "left") + tap(1300, "up") + tap(1600, "right")});
        QVERIFY(!run.fault);
        const QStringList route{"3,2", "4,2", "4,3", "4,4", "3,4", "3,3", "4,3"};
        for (int move = 0; move < route.size(); ++move) {
            const QStringList lit = sketches::litCells(run.frameAt(300 * move + 100)).split(' ');
            QVERIFY2(lit.contains(route[move]), qPrintable(lit.join(' ')));
            QCOMPARE(lit.size(), 4);
        }
        QVERIFY(!run.text().contains("Game over"));

        const auto unsteered = sketches::play(source, {10'000, 2});
        QVERIFY(!unsteered.fault);
        QVERIFY(unsteered.text().contains("Game over: "));
        QVERIFY(unsteered.frameAt(100) != run.frameAt(100));
    }
};

REGISTER_TEST(SketchBoardTest)
#include "sketchboardtest.moc"
