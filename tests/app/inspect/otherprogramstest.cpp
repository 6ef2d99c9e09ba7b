#include "board.h"
#include "runwatcher.h"

#include <QDir>

using namespace support;

/// Whole games, the courses' and other people's, with the variables open all the while.
class OtherProgramsTest : public QObject
{
    Q_OBJECT

    static void addFiles(const QString &board, const QString &folder, const QString &pattern = "*")
    {
        const QFileInfoList files =
            QDir(SOURCE_DIR "/tests/" + folder).entryInfoList({pattern}, QDir::Files);
        QVERIFY2(!files.isEmpty(), qPrintable(folder));
        for (const QFileInfo &file : files) {
            QTest::newRow(qPrintable(folder + '/' + file.fileName()))
                << board << QString::fromUtf8(readBytes(file.filePath()));
        }
    }

    static QString seen(const WindowDriver &app)
    {
        return QStringList{app.screen(), app.playfield()->frame().drawing,
                           app.find("variables")->accessibleDescription()}
            .join('\n');
    }

private slots:
    void canBeInspected_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("source");
        for (const Board &board : boards()) {
            QTest::newRow(qPrintable(board.id))
                << board.id << builtInCourse(board.id).stages.last().steps.last().program;
        }
        for (const QString &set :
             QDir(SOURCE_DIR "/tests/solutions").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            addFiles(set.section('-', 0, 0), "solutions/" + set, "speed.*");
        for (const QString board : {"terminal", "canvas", "browser"})
            addFiles(board, "platforms/programs/" + board);
        addFiles("terminal", "platforms/language");
        addFiles("microbit", "makecode/programs");
        addFiles("arduino", "core/sketch/snakes");
    }

    void canBeInspected()
    {
        QFETCH(QString, board);
        QFETCH(QString, source);
        WindowDriver app;
        app.notebook(board).goTo({}, Mode::Build);
        app.notebook(board).setCode({}, Mode::Build, source);
        app.window.openLesson(board, Place());
        app.click("showVariables");
        RunWatcher run(app);
        PATIENTLY_VERIFY(run.state() != LiveRun::State::Stopped || !run.faults().isEmpty());
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Left})
            QTest::keyClick(app.playfield(), key);
        for (int picture = 0; picture < 4; ++picture)
            QVERIFY(run.travel("next-picture"));

        // A moment looks the same however it is reached.
        const Millis time = run.run().now();
        QVERIFY(run.travel([&] { run.run().goToTime(time); }));
        const QString first = seen(app);
        QVERIFY(run.travel("previous-line"));
        QVERIFY(run.moment().held && app.editor()->runningLine() > 0);
        QVERIFY(run.travel("next-line"));
        QVERIFY(run.travel([&] { run.run().goToTime(0); }));
        QVERIFY(run.travel([&] { run.run().goToTime(time); }));
        QCOMPARE(seen(app), first);
        QVERIFY(run.restartBy([&] { app.editor()->appendPlainText(""); }));
        QCOMPARE(run.run().now(), time);
        QCOMPARE(seen(app), first);

        app.click("slowMotion");
        QVERIFY(run.restartBy([&] { app.click("restart"); }));
        PATIENTLY_VERIFY(run.moment().held && app.editor()->runningLine() > 0);
        QCOMPARE(run.faults(), QStringList());
        QCOMPARE(app.label("problem"), "");
    }
};

REGISTER_TEST(OtherProgramsTest)
#include "otherprogramstest.moc"
