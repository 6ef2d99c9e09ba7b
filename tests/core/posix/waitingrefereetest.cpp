#include "lessonsession.h"
#include "support.h"

#include <QSignalSpy>

using namespace support;

/// The benchmark times a check with its processes started. These show that a pupil's is so too.
class WaitingRefereeTest : public QObject
{
    Q_OBJECT

    static int sandboxes()
    {
        int count = 0;
        const QDir threads("/proc/self/task");
        for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QByteArray &child :
                 readBytes(threads.filePath(thread + "/children")).split(' '))
                count += int(QFile::symLinkTarget("/proc/" + child + "/exe").endsWith("-sandbox"));
        }
        return count;
    }

private slots:
    void itsSandboxWaitsFromAnEditUntilTheCheck()
    {
        constexpr int patienceMs = 60'000;
        // The one that plays, and its spare.
        constexpr int ofThePlayfield = 2;
        const QTemporaryDir folder;
        WorkStore store(folder.path());
        Notebook notebook(builtInCourse("canvas"), store);
        LessonSession session(notebook);
        session.open({1, 0});
        session.setMode(Mode::Build);
        QTRY_COMPARE_WITH_TIMEOUT(sandboxes(), ofThePlayfield, patienceMs);

        session.code().document().replaceAll(session.course().step({1, 0}).program + "// mine\n");
        QTRY_COMPARE_WITH_TIMEOUT(sandboxes(), ofThePlayfield + 1, patienceMs);

        QSignalSpy passed(&session, &LessonSession::progressChanged);
        session.check();
        QVERIFY(passed.wait(patienceMs));
        QTRY_COMPARE_WITH_TIMEOUT(sandboxes(), ofThePlayfield, patienceMs);
    }
};

REGISTER_TEST(WaitingRefereeTest)
#include "waitingrefereetest.moc"
