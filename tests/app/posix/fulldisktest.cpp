#include "fulldisk.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace support;

class FullDiskTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommandKeepsTheOldFileAndSaysSo_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("report") << QStringList{"report", SOURCE_DIR "/tests/samples/class-1",
                                               "--out"};
        QTest::newRow("handout") << QStringList{"handout", "--course", "terminal",
                                                "--stage", "draw",     "--out"};
        QTest::newRow("screenshot") << QStringList{"--free", "--screenshot"};
    }
    void aCommandKeepsTheOldFileAndSaysSo()
    {
        QFETCH(QStringList, arguments);
        const QTemporaryDir folder;
        const QTemporaryDir home;
        arguments << folder.filePath("out");
        const QStringList environment{"QT_QPA_PLATFORM=offscreen", "XDG_DATA_HOME=" + home.path()};
        QCOMPARE(runSnakeSchool(arguments, environment).status, 0);
        const auto old = filesUnder(folder.path());
        for (const qsizetype room : {qsizetype(0), old["out"].size() * 9 / 10}) {
            const CommandOutput output = [&] {
                const FullDisk disk(room);
                return runSnakeSchool(arguments, environment);
            }();
            QCOMPARE(output.status, 2);
            QVERIFY2(output.errors.contains("Could not save"), qPrintable(output.errors));
            QCOMPARE(filesUnder(folder.path()), old);
        }
    }

    void outputThatIsLostIsAFailure()
    {
        QProcess command;
        command.setStandardOutputFile("/dev/full");
        command.start(QCoreApplication::applicationDirPath() + "/snake-school",
                      {"solution", "--course", "microbit", "--stage", "draw", "--lang", "en"});
        QVERIFY(command.waitForFinished());
        QCOMPARE(command.exitCode(), 2);
        QVERIFY(command.readAllStandardError().contains("could not be written"));
    }
};

REGISTER_TEST(FullDiskTest)
#include "fulldisktest.moc"
