#include "common/theme.h"
#include "ownwork.h"

#include <QApplication>
#include <QThread>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace support;

namespace {

std::atomic<bool> diskIsSlow = false;
std::atomic<int> slowWrites = 0;
std::atomic<int> slowWritesOnTheWindowsThread = 0;

} // namespace

/// Each save ends with this call, so ours stands in for a slow disk.
extern "C" int fdatasync(int fildes)
{
    if (diskIsSlow) {
        ++(QThread::currentThread() == qApp->thread() ? slowWritesOnTheWindowsThread : slowWrites);
        QThread::sleep(2);
    }
    return int(syscall(SYS_fdatasync, fildes));
}

/// Things that go wrong with a home folder on Linux.
class HomeFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void runsAndSavesUnderANonEnglishName()
    {
        const QTemporaryDir folder;
        const QString home = folder.filePath("Åse Łęcka Bērziņa");
        const QString built = QCoreApplication::applicationDirPath();
        QVERIFY(QDir().mkpath(home));
        for (const char *program : {"/snake-school", "/snake-school-sandbox"})
            QVERIFY(QFile::copy(built + program, home + program));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", home);
        environment.remove("XDG_DATA_HOME");
        QProcess app;
        app.setProcessEnvironment(environment);
        app.start(home + "/snake-school",
                  {"--course", "browser", "--stage", "speed", "--screenshot", home + "/å.png"});
        QVERIFY(app.waitForFinished(120'000));
        QCOMPARE(app.exitCode(), 0);
        QVERIFY(!QImage(home + "/å.png").isNull());
        QCOMPARE(WorkFolder(home + "/.local/share/snake-school/work").load({}).work.course,
                 "browser");
    }

    void withAReadOnlyHomeItRunsAndWarns()
    {
        const QTemporaryDir folder;
        const QString home = folder.filePath("home");
        QVERIFY(QDir().mkdir(home, QFile::ReadOwner | QFile::ExeOwner));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", home);
        environment.remove("XDG_DATA_HOME");
        QProcess app;
        app.setProcessEnvironment(environment);
        // Root gives up its right to write anywhere; others never had it.
        app.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
        app.start(QCoreApplication::applicationDirPath() + "/snake-school",
                  {"--stage", "draw", "--screenshot", folder.filePath("lesson.png")});
        QVERIFY(app.waitForFinished(120'000));
        QCOMPARE(app.exitCode(), 0);
        const QImage picture(folder.filePath("lesson.png"));
        QCOMPARE(picture.pixelColor(3, picture.height() - 3), theme::sun);
        QVERIFY(QDir(home).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void typingGoesOnWhileTheProfileIsSlowAndThenGone()
    {
        const QTemporaryDir folder;
        const QString profile = folder.filePath("profile");
        WindowDriver app(profile);
        openBuild(app);
        QTRY_COMPARE(WorkFolder(profile + "/work").load({}).work.course, "microbit");
        diskIsSlow = true;
        QTest::keyClicks(app.editor(), "// one");
        QTRY_VERIFY(slowWrites > 0);
        QTest::keyClicks(app.editor(), " two");
        QTRY_COMPARE_WITH_TIMEOUT(savedCode(profile + "/work"), "// one two", 60'000);
        diskIsSlow = false;
        QCOMPARE(slowWritesOnTheWindowsThread, 0);

        QVERIFY(QDir().rename(profile, folder.filePath("away")));
        writeBytes(profile, "");
        QTest::keyClicks(app.editor(), " three");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("notice").contains("cannot be saved"), 60'000);
        QVERIFY(QFile::remove(profile) && QDir().rename(folder.filePath("away"), profile));
        QTRY_COMPARE_WITH_TIMEOUT(savedCode(profile + "/work"), "// one two three", 60'000);
        QTRY_COMPARE(app.label("notice"), "");
    }
};

REGISTER_TEST(HomeFolderTest)
#include "homefoldertest.moc"
