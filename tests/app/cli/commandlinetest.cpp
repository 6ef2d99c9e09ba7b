#include "support.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>

using namespace support;

class CommandLineTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString program(const QByteArray &source)
    {
        return writeBytes(m_folder.filePath("program.ts"), source);
    }

private slots:
    void runPrintsOneObjectALine()
    {
        const QString file = program(
            "led.plot(0, 0)\nled.plotBrightness(1, 0, 9)\ninput.onButtonPressed(Button.A, () => {\n"
            "music.playTone(523, 20); music.rest(20); console.log('å')\nthrow 'no' })");
        const CommandOutput output =
            runSnakeSchool({"run", file, "--board", "microbit", "--press", "50:A"});
        QCOMPARE(output.out,
                 "{\"t\":0,\"frame\":[\"#+...\",\".....\",\".....\",\".....\",\".....\"]}\n"
                 "{\"t\":150,\"tone\":523,\"ms\":20}\n"
                 "{\"t\":190,\"text\":\"å\"}\n"
                 "{\"t\":190,\"error\":\"runtime\",\"line\":5,\"column\":1,\"message\":\"The "
                 "program stopped itself and said: no\"}\n");
        QCOMPARE(output.status, 1);
    }

    void aHugeProgramIsRefused()
    {
        const CommandOutput output =
            runSnakeSchool({"run", program(QByteArray(3'000'000, ' ')), "--board", "microbit"});
        QVERIFY(output.out.contains("too-large"));
        QCOMPARE(output.status, 1);
    }

    void refusesBadUsage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "fly"
                                 << "no command “fly”";
        QTest::newRow("option") << "run x --wings"
                                << "wings";
        QTest::newRow("another command's option") << "verify --seed 1"
                                                  << "--seed";
        QTest::newRow("no file") << "run --board microbit"
                                 << "needs a file";
        QTest::newRow("missing file") << "run none.ts --board microbit"
                                      << "none.ts does not exist";
        QTest::newRow("no board") << "run x"
                                  << "--board is missing";
        QTest::newRow("seconds") << "run x --board microbit --seconds -1"
                                 << "“-1”";
        QTest::newRow("seed") << "run x --board microbit --seed x"
                              << "--seed";
        QTest::newRow("press") << "run x --board microbit --press 5:jump"
                               << "“5:jump”";
        QTest::newRow("stage") << "solution --course microbit --stage fly"
                               << "game-over";
        QTest::newRow("language") << "verify --lang fr"
                                  << "“fr”";
        QTest::newRow("rules") << "play --rules chess --autopilot"
                               << "“chess”";
        QTest::newRow("no course") << "verify /"
                                   << "course.json";
        if (QSysInfo::kernelType() != "winnt")
            QTest::newRow("no display") << "--stage move"
                                        << "no screen";
    }
    void refusesBadUsage()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const CommandOutput output = runSnakeSchool(arguments.split(' '));
        QVERIFY2(output.errors.contains(cause), qPrintable(output.errors));
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, "");
    }

    void namesAMissingTool()
    {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("Windows' own esbuild lies beside the program");
        const CommandOutput output = runSnakeSchool(
            {"run", program("led.plot(0, 0)"), "--board", "microbit"}, {"PATH=" + m_folder.path()});
        QVERIFY(output.errors.contains("esbuild"));
        QCOMPARE(output.status, 2);
    }

    void checkPrintsAVerdict()
    {
        const QStringList check{"check",    program(lessonProgram("move", "pause").toUtf8()),
                                "--course", "microbit",
                                "--json",   "--stage"};
        const CommandOutput right = runSnakeSchool(check + QStringList{"move"});
        QVERIFY(right.status == 0
                && right.out.startsWith("{\"passed\":true,\"checks\":[{\"id\":\"moves\""));
        const CommandOutput wrong = runSnakeSchool(check + QStringList{"steer"});
        QVERIFY(wrong.status == 1 && wrong.out.startsWith("{\"passed\":false")
                && wrong.out.contains("start screen"));
        QCOMPARE(runSnakeSchool(check + QStringList{"draw", "--step", "list"}).status, 1);
        const QString light = program("led.plot(2, 2)");
        const QStringList draw{"check", light, "--course", "microbit", "--stage", "draw"};
        const QString first = microbitCourse().step({}).id;
        QCOMPARE(runSnakeSchool(draw).status, 1);
        QCOMPARE(runSnakeSchool(draw + QStringList{"--step", first}).status, 0);
        const CommandOutput unknown = runSnakeSchool(draw + QStringList{"--step", "x"});
        QVERIFY(unknown.status == 2 && unknown.errors.contains(first));
    }

    void checkFailsWhatMakeCodeRefuses()
    {
        const auto check = [this](const QByteArray &source) {
            return runSnakeSchool({"check", program(source), "--course", "microbit", "--stage",
                                   "draw", "--step", microbitCourse().step({}).id, "--json"});
        };
        const CommandOutput refused = check("\nvar x = 2\nled.plot(x, x)");
        QCOMPARE(refused.out,
                 "{\"passed\":false,\"checks\":[{\"id\":\"one-light\",\"message\":\"Passed.\","
                 "\"passed\":true},{\"id\":\"makecode\",\"line\":2,\"message\":\"Line 2: A real "
                 "micro:bit does not accept “var”. Write “let” instead.\",\"passed\":false}]}\n");
        QCOMPARE(refused.status, 1);
        QCOMPARE(check("let x = 2\nled.plot(x, x)").status, 0);
        const CommandOutput wrong = check("var x = 0\nled.plot(x, x)");
        QVERIFY(wrong.status == 1 && !wrong.out.contains("makecode"));
        QVERIFY(check("\n\nled.plot(2,").out.contains("\"id\":\"runs\",\"line\":3,"));
    }

    void checkSaysWhatItDidNotCheck_data()
    {
        QTest::addColumn<QString>("id");
        for (const Board &board : boards())
            QTest::newRow(qPrintable(board.id)) << board.id;
    }
    /// At the course's first step that says so, or else at its very first.
    void checkSaysWhatItDidNotCheck()
    {
        QFETCH(QString, id);
        const Course &course = builtInCourse(id);
        const auto noteAt = [&](Place place) { return course.stepText(place, "de").unchecked(); };
        QList<Place> places = course.places() + course.extraPlaces();
        places.removeIf([&](Place place) { return noteAt(place).isEmpty(); });
        const Place place = places.value(0);
        const QString note = noteAt(place);
        const QStringList check{"check",    program(course.step(place).program.toUtf8()),
                                "--course", id,
                                "--stage",  course.stages[place.stage].id,
                                "--step",   course.step(place).id,
                                "--lang",   "de"};
        const auto field = [&] {
            const QString out = runSnakeSchool(check + QStringList{"--json"}).out;
            return QJsonDocument::fromJson(out.toUtf8()).object().value("unchecked");
        };
        QCOMPARE(field(), note.isEmpty() ? QJsonValue(QJsonValue::Undefined) : note);
        QVERIFY(runSnakeSchool(check).out.endsWith(note + '\n'));
        program("(");
        QVERIFY(field().isUndefined());
    }

    void gardenIsPlayedByOneAutopilotOrTwo()
    {
        const auto play = [](const QString &options) {
            return runSnakeSchool(
                ("play --autopilot --json --moves 300 --rules " + options).split(' '));
        };
        QVERIFY(play("garden --level 10").out.startsWith("{\"outcome\":\"stopped\",\"score\":"));
        QVERIFY(!play("garden").out.contains("scores"));
        const QString two = play("garden --players 2 --seed 5").out;
        QVERIFY(two.contains(QRegularExpression("\"scores\":.[0-9]+,[0-9]+.,\"winner\":[12]")));
        QCOMPARE(play("garden --players 2 --seed 5").out, two);
        for (const char *wrong : {"garden --players 3", "garden --level 0", "canvas --players 2"})
            QCOMPARE(play(wrong).status, 2);
    }

    void playPrintsTheOutcome()
    {
        const QStringList play{"play", "--rules", "canvas", "--autopilot", "--json"};
        QVERIFY(runSnakeSchool(play).out.startsWith(
            "{\"outcome\":\"won\",\"score\":95,\"length\":100,\"moves\":"));
        const QString stopped = runSnakeSchool(play + QStringList{"--moves", "7"}).out;
        QVERIFY(stopped.startsWith("{\"outcome\":\"stopped\"")
                && stopped.endsWith("\"moves\":7}\n"));
    }

    void solutionPrintsTheLastStep()
    {
        QCOMPARE(runSnakeSchool({"solution", "--course", "microbit", "--stage", "move"}).out,
                 lessonProgram("move", "pause"));
    }

    void theBuiltInCoursesVerify()
    {
        const CommandOutput output = runSnakeSchool({"verify"});
        QVERIFY2(output.status == 0, qPrintable(output.out));
    }

    void speaksTheSystemsLanguage()
    {
        const QString bokmal = runSnakeSchool({"--help", "--lang", "nb"}).out;
        QVERIFY(bokmal.contains("snake-school verify") && bokmal != runSnakeSchool({"--help"}).out);
        QCOMPARE(runSnakeSchool({"--help"}, {"LANG=nn_NO.UTF-8"}).out, bokmal);
        QCOMPARE(runSnakeSchool({"--help"}, {"LANG=no_NO.UTF-8"}).out, bokmal);
        QVERIFY(runSnakeSchool({"--version"}).out.startsWith("snake-school 0."));
    }

    void theScreenshotHasLitLeds()
    {
        const QString file = m_folder.filePath("shot.png");
        QCOMPARE(runSnakeSchool({"--course", "microbit", "--stage", "sound", "--data-dir",
                                 m_folder.path(), "--screenshot", file},
                                {"QT_QPA_PLATFORM=offscreen"})
                     .status,
                 0);
        const QImage picture(file);
        QCOMPARE(picture.size(), QSize(1366, 768));
        int red = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 1000; x < picture.width(); ++x)
                red += qRed(picture.pixel(x, y)) > 240 && qGreen(picture.pixel(x, y)) < 130 ? 1 : 0;
        }
        QVERIFY(red > 500);
    }
};

REGISTER_TEST(CommandLineTest)
#include "commandlinetest.moc"
