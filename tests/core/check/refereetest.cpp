#include "referee.h"
#include "language.h"
#include "puzzle.h"
#include "support.h"

#include <QThread>

using namespace support;

class RefereeTest : public QObject
{
    Q_OBJECT

    static const Step &lastStep(const QString &stage)
    {
        return microbitCourse().stages[stageIds().indexOf(stage)].steps.last();
    }

    /// The stage's program with each `old` replaced by the text after it.
    static QString changed(const QString &stage, const QStringList &edits)
    {
        QString source = lastStep(stage).program;
        for (qsizetype i = 0; i < edits.size(); i += 2) {
            if (!source.contains(edits[i]))
                qFatal("No %s in %s", qPrintable(edits[i]), qPrintable(stage));
            source.replace(edits[i], edits[i + 1]);
        }
        return source;
    }

    static Verdict judge(const QString &stage, const QString &source)
    {
        return Referee(microbitCourse()).judge(source, lastStep(stage));
    }

private slots:
    void passesRightPrograms_data()
    {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QString>("source");
        for (const QFileInfo &style :
             QDir(SOURCE_DIR "/tests/solutions").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QString &stage : stageIds())
                QTest::addRow("%s %s", qPrintable(style.fileName()), qPrintable(stage))
                    << stage << QString(readBytes(style.filePath() + '/' + stage + ".ts"));
        }
        const auto row = [](const char *name, const char *stage, const QStringList &edits) {
            QTest::newRow(name) << stage << changed(stage, edits);
        };
        row("longer", "speed", {"[2, 2, 2, 3]", "[2, 2, 2, 3, 2, 4]"});
        row("longest", "food", {"[2, 2, 2, 3]", "[2, 1, 2, 2, 2, 3, 2, 4]"});
        row("quick start", "speed", {"delay = 1000", "delay = 400"});
        row("slow start", "speed", {"delay = 1000", "delay = 2000"});
        row("quick steady pace", "food", {"pause(1000)", "pause(200)"});
        row("steep", "speed", {"0.95", "0.7"});
        row("steep moves and a high floor", "speed", {"delay - 5, 150", "delay - 100, 500"});
        row("quick blink", "speed", {"500 > 250", "250 > 125"});
        row("slow blink", "speed", {"500 > 250", "1000 > 500"});
        row("long blip", "food", {"Note.C5, 20", "Note.C4, 500"});
        row("blocking tunes", "speed", {"InBackground", "UntilDone"});
        row("text for a skull", "food",
            {"basic.showIcon(IconNames.Skull)", "basic.showString(\"GAME OVER\")"});
        row("other pictures", "game-over",
            {"IconNames.Snake", "IconNames.Happy", "IconNames.Skull", "IconNames.No"});
        row("cleared before the blip", "food",
            {"    blip()\n", "    basic.clearScreen()\n    blip()\n"});
        row("head drawn before the blip", "food",
            {"    blip()\n", "    led.plot(x, y)\n    blip()\n"});
        row("no rest between rounds", "speed",
            {"basic.forever(function () {",
             "control.inBackground(function () { while (true) { basic.pause(5)",
             "    }\n})\n\nnewGame()", "    }\n}})\n\nnewGame()"});
        row("buttons read at the move", "steer",
            {"(playing && !turned)", "(false)", "        moveSnake()\n",
             "if (input.buttonIsPressed(Button.A)) turnLeft()\nelse if "
             "(input.buttonIsPressed(Button.B)) turnRight()\nmoveSnake()\n"});
    }
    void passesRightPrograms()
    {
        QFETCH(QString, stage);
        QFETCH(QString, source);
        const Verdict verdict = judge(stage, source);
        QVERIFY2(verdict.passed(), qPrintable(verdict.failedCheck + ": "
                                              + verdict.failure.value_or(Failure()).message()));
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<int>("complaint");
        const auto row = [](const char *name, const char *stage, const QStringList &edits,
                            Complaint complaint) {
            QTest::newRow(name) << stage << edits << int(complaint);
        };
        using enum Complaint;
        row("dead code", "draw", {"\ndrawSnake()", "\nif (false) drawSnake()"}, NothingLit);
        row("a third LED", "draw", {"\ndrawSnake()", "\ndrawSnake(); led.plot(0, 0)"},
            WrongPicture);
        row("trail", "move", {"basic.clearScreen()", ""}, Trail);
        row("no pause", "move", {"basic.pause(1000)", ""}, TooFast);
        row("still", "move", {"    moveSnake()", ""}, DoesNotMove);
        row("sets off", "steer", {"let playing = false", "let playing = true"}, StartsByItself);
        row("no start screen", "steer", {"basic.showIcon(IconNames.Snake)", ""}, NoStartScreen);
        row("B does not start", "steer",
            {"turnRight()\n        turned = true\n    }\n    playing = true",
             "turnRight()\nturned = true }"},
            DoesNotStart);
        row("the start turns", "steer", {"playing && !turned", "!turned"}, WrongWay);
        row("swapped", "steer",
            {"Button.A", "Button.X", "Button.B", "Button.A", "Button.X", "Button.B"},
            TurnsWrongWay);
        row("no right turn", "steer", {"        turnRight()", ""}, DoesNotTurn);
        row("double turn", "speed", {" && !turned", ""}, TurnsTwice);
        row("top", "game-over", {"y < 0 ||", ""}, ThroughTop);
        row("right", "speed", {"x > 4", "x > 5"}, ThroughRight);
        row("bottom", "food", {" || y > 4", ""}, ThroughBottom);
        row("left", "sound", {"x < 0 ||", ""}, ThroughLeft);
        row("wall too near", "game-over", {"x > 4", "x > 3"}, EndsEarly);
        row("no skull", "game-over", {"basic.showIcon(IconNames.Skull)\n    basic.pause(1400)", ""},
            NoGameOverPicture);
        row("short skull", "game-over", {"basic.pause(1400)", ""}, GameOverTooShort);
        row("no new game", "game-over", {"1400)\n    newGame()", "1400)\n    playing = false"},
            NoReturnToStart);
        row("snake not reset", "food", {"    snake = [2, 2, 2, 3]", ""}, NotReset);
        row("direction not reset", "game-over", {"    dx = 0\n    dy = -1", ""}, NotReset);
        row("no blip", "sound", {"    blip()", "if (x > 9) blip()"}, NoMoveSound);
        row("no losing tune", "speed", {"    playLosingTune()", ""}, NoCrashSound);
        row("no food tune", "food",
            {"    music.play(\n        music.builtInPlayableMelody(Melodies.BaDing)",
             "if (false) music.play(music.builtInPlayableMelody(Melodies.BaDing)"},
            NoFoodSound);
        row("no growth", "food", {"        eat()\n    } else {", "        eat()\n    }\n{"},
            DoesNotGrow);
        row("food not drawn", "food", {"led.plot(foodX, foodY)", ""}, NoFood);
        for (const char *stage : {"food", "speed"}) {
            row(qPrintable(QString("food on the snake in ") + stage), stage,
                {"while (isOnSnake(foodX, foodY))",
                 "if (isOnSnake(foodX, foodY) && snake.length == 4)"},
                FoodOnSnake);
            row(qPrintable(QString("food never returns in ") + stage), stage,
                {"if (!isFull()) {\n        placeFood()", "{ foodX = -1"}, NoFood);
        }
        row("silent bite", "food",
            {"    playLosingTune()\n    basic", "    basic", "        gameOver()",
             "if (isOutside(x, y)) playLosingTune()\ngameOver()"},
            NoCrashSound);
        row("min for max", "speed", {"Math.max", "Math.min"}, NoSpeedLimit);
        row("no bite", "speed", {" || isOnSnake(x, y)", ""}, ThroughItself);
        row("hangs when full", "food", {"if (!isFull())", ""}, ProgramFault);
        row("no speed from food", "speed", {"delay = delay * 0.95", ""}, FoodDoesNotSpeedUp);
        row("no speed from moves", "speed", {"delay - 5", "delay"}, MovesDoNotSpeedUp);
        row("no floor", "speed", {"Math.max(delay - 5, 150)", "delay - 5"}, NoSpeedLimit);
        row("pace not reset", "speed", {"    delay = 1000", ""}, PaceNotReset);
        row("no blink", "speed", {"input.runningTime() % 500 > 250", "true"}, DoesNotBlink);
    }
    void saysWhatIsWrong()
    {
        QFETCH(QString, stage);
        QFETCH(QStringList, edits);
        QFETCH(int, complaint);
        const Verdict verdict = judge(stage, changed(stage, edits));
        QVERIFY(!verdict.passed());
        const Failure failure = verdict.failure.value_or(Failure());
        QVERIFY2(int(failure.complaint) == complaint,
                 qPrintable(verdict.failedCheck + ": " + failure.message()));
    }

    void aFailureCanBeReplayed()
    {
        const QString source = changed("game-over", {"x > 4", "x > 5"});
        const RunPlan plan = judge("game-over", source).failure.value().replay.value();
        const QString ending = record(source, plan).frameAt(plan.length);
        QCOMPARE(ending.count('#'), 1);
        QCOMPARE(ending.indexOf('#') % 6, 4);
    }

    void aPupilWhoIsAheadPassesEarlierSteps()
    {
        const Place place = microbitCourse().find("move", "head").value();
        Referee referee(microbitCourse());
        QVERIFY(!referee.judge(lastStep("move").program, microbitCourse().step(place)).passed());
        QVERIFY(referee.judge(lastStep("move").program, place).passed());
    }

    void loadDoesNotChangeAVerdict()
    {
        const QString source = changed("speed", {"    delay = 1000", ""});
        const Failure calm = judge("speed", source).failure.value();
        std::atomic<bool> done = false;
        std::vector<std::unique_ptr<QThread>> hogs(2 * size_t(QThread::idealThreadCount()));
        for (auto &hog : hogs) {
            hog.reset(QThread::create([&] {
                while (!done) {
                }
            }));
            hog->start();
        }
        const Failure loaded = judge("speed", source).failure.value_or(Failure());
        done = true;
        for (const auto &hog : hogs)
            hog->wait();
        QCOMPARE(loaded.message(), calm.message());
        QVERIFY(loaded.replay.value().keys == calm.replay.value().keys);
    }

    void everyPuzzleCanBeSolvedAndItsWrongLineFails()
    {
        const Course &course = microbitCourse();
        Referee referee(course);
        QStringList harmless;
        for (const Place place : course.places() + course.extraPlaces()) {
            const Step &step = course.step(place);
            Puzzle puzzle(course.programBefore(place), step.program, step.decoy);
            const QStringList lines = step.program.split('\n');
            for (int gap = 0; gap < puzzle.gaps().size(); ++gap)
                puzzle.place(lines[puzzle.gaps()[gap]].trimmed(), gap);
            QCOMPARE(puzzle.program(), step.program);
            QVERIFY2(puzzle.loosePieces() == QStringList{puzzle.decoy()},
                     qPrintable(course.key(place)));
            if (step.kind != StepKind::Change)
                continue;
            // In the place of the line that it looks most like.
            const auto likeness = [&](int gap) {
                const QString piece = puzzle.pieceIn(gap);
                const QString decoy = puzzle.decoy();
                return (std::ranges::mismatch(piece, decoy).in1 - piece.begin())
                       + (std::mismatch(piece.rbegin(), piece.rend(), decoy.rbegin(), decoy.rend())
                              .first
                          - piece.rbegin());
            };
            int best = 0;
            for (int gap = 0; gap < puzzle.gaps().size(); ++gap)
                best = likeness(gap) >= likeness(best) ? gap : best;
            puzzle.place(puzzle.decoy(), best);
            if (referee.judge(puzzle.program(), step).passed())
                harmless << course.key(place) + ": " + puzzle.decoy();
        }
        QVERIFY2(harmless.isEmpty(), qPrintable(harmless.join('\n')));
    }

    void everyComplaintIsTranslated()
    {
        for (int complaint = 0; complaint <= int(Complaint::ProgramFault); ++complaint) {
            QSet<QString> messages;
            for (const QString &language : languageIds()) {
                setLanguage(language);
                messages << Failure{Complaint(complaint), "1", "2"}.message();
            }
            setLanguage("en");
            QCOMPARE(messages.size(), languages().size());
        }
    }
};

REGISTER_TEST(RefereeTest)
#include "refereetest.moc"
