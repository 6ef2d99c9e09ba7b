#include "allwriters.h"
#include "coursefiles.h"
#include "gamefiles.h"
#include "gamekeys.h"
#include "textfile.h"

#include <QThread>

#include <qt_windows.h>

#include <thread>

using namespace support;

/// On Windows, a file that someone has open cannot be replaced.
class OpenFileTest : public QObject
{
    Q_OBJECT

    /// Keeps every file under a folder open, as a sync tool or another laptop might.
    class Holder
    {
    public:
        explicit Holder(const QString &folder, DWORD sharing = FILE_SHARE_READ)
        {
            for (const QString &name : filesUnder(folder).keys())
                m_files << CreateFileW(QString(folder + '/' + name).toStdWString().c_str(),
                                       GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
        }
        ~Holder() { letGo(); }
        [[nodiscard]] std::jthread letGoAfter(int ms)
        {
            return std::jthread([this, ms] {
                QThread::msleep(ms);
                letGo();
            });
        }

    private:
        void letGo() { std::ranges::for_each(std::exchange(m_files, {}), CloseHandle); }

        QList<HANDLE> m_files;
    };

private slots:
    void aSaveWaitsForTheReader_data() { addWriters(); }
    void aSaveWaitsForTheReader()
    {
        QFETCH(QString, name);
        const EditionWriter write = allWriters()[name];
        const QTemporaryDir folder;
        QVERIFY(write(folder.path(), 1));
        const auto old = filesUnder(folder.path());
        Holder holder(folder.path());
        const std::jthread reader = holder.letGoAfter(300);
        QVERIFY(write(folder.path(), 2));
        QVERIFY(filesUnder(folder.path()) != old);
    }

    void aFileThatStaysOpenIsKeptAndTold()
    {
        const QTemporaryDir folder;
        const QString file = writeBytes(folder.filePath("wyniki Łucji.csv"), "old");
        const auto old = filesUnder(folder.path());
        const Holder spreadsheet(folder.path());
        const QString message = replaceFile(file, "new").value_or(Error()).message;
        QVERIFY2(message.contains("Łucji") && message.contains("another program"),
                 qPrintable(message));
        QCOMPARE(filesUnder(folder.path()), old);
    }

    void aReadWaitsForTheWriter()
    {
        const QTemporaryDir folder;
        const QString file = writeBytes(folder.filePath("class.json"), "text");
        Holder holder(folder.path(), 0);
        QVERIFY(!readFile(file, 99));
        const std::jthread writer = holder.letGoAfter(1);
        QCOMPARE(*readFile(file, 99), "text");
    }

    void aCourseLosesAFileThatIsBeingRead()
    {
        const QTemporaryDir folder;
        const CourseFiles shorter{{"course.json", "{}"}};
        QVERIFY(!writeCourseFiles(folder.path(), {{"course.json", "{}"}, {"1-draw/en.md", "#"}}));
        Holder holder(folder.path());
        const std::jthread reader = holder.letGoAfter(50);
        QVERIFY(!writeCourseFiles(folder.path(), shorter));
        QCOMPARE(*readCourseFiles(folder.path()), shorter);
    }

    void aCourseThatIsBeingReadIsDeleted()
    {
        const QTemporaryDir folder;
        const QString course = folder.filePath("course");
        QVERIFY(!writeCourseFiles(course, {{"1-draw/en.md", "#"}}));
        Holder holder(course);
        QVERIFY(removeCourseFolder(course));
        const std::jthread reader = holder.letGoAfter(50);
        QVERIFY(!removeCourseFolder(course));
        QVERIFY(!QFileInfo::exists(course));
    }

    void aPupilsPictureThatIsBeingReadIsDeleted()
    {
        const QTemporaryDir folder;
        const QString pupil = "0123456789ab";
        QVERIFY(!writeGameFile(folder.path(), gamekey::newId({pupil}), "picture"));
        Holder holder(folder.path());
        const std::jthread reader = holder.letGoAfter(50);
        QCOMPARE(removeFilesOfPupils(folder.path(), {pupil}), "");
        QVERIFY(filesUnder(folder.path()).isEmpty());
    }

    void aLongPathIsSaved()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath(QString(100, 'a') + '/' + QString(200, 'b'));
        QVERIFY(!writeFile(file, "old") && !writeFile(file, "new"));
        QCOMPARE(readBytes(file), "new");
    }
};

REGISTER_TEST(OpenFileTest)
#include "openfiletest.moc"
