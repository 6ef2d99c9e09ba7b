#include "classfolder.h"
#include "common/settings.h"
#include "coursefiles.h"
#include "exportfiles.h"
#include "fulldisk.h"
#include "highscores.h"
#include "membership.h"
#include "rostercopy.h"
#include "workfolder.h"

#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTest>

#include <cstdarg>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace support;

namespace {

std::atomic<int> errorWhenFlushing = 0;
std::atomic<bool> unnamedFilesFail = false;

/// Saves its `edition`, 1 or 2, in a folder, and tells whether it was reported as saved.
using EditionWriter = std::function<bool(const QString &folder, int edition)>;

QByteArray textOf(int edition, int size = 300)
{
    return QByteArray(size + edition, char('0' + edition));
}

Roster rosterOf(int edition)
{
    return {"0123456789ab", QString(edition, 'B'), {{"ba9876543210", "Åse"}}};
}

QMap<QString, EditionWriter> allWriters()
{
    return {
        {"a file beyond Qt's buffer",
         [](const QString &folder, int edition) {
             return !writeFile(folder + "/snake.ts", textOf(edition, 16'500));
         }},
        {"work",
         [](const QString &folder, int edition) {
             const WorkFolder works(folder);
             const Work before = works.load({"Åse"}).work;
             Work work = before;
             work.buffers["code"] = textOf(edition);
             return bool(works.save(work, before));
         }},
        {"scores",
         [](const QString &folder, int edition) {
             HighScores scores(folder + "/scores.json");
             return scores.submit("microbit", "Åse", edition) && scores.notice().isEmpty();
         }},
        {"settings",
         [](const QString &folder, int edition) {
             Settings settings(folder);
             settings.setNames({textOf(edition)});
             return settings.trouble().isEmpty();
         }},
        {"class list",
         [](const QString &folder, int edition) {
             const ClassFolder room(folder);
             return bool(edition == 1 ? room.restore(rosterOf(1)) : room.rename("7B"));
         }},
        {"status, controls and shared work",
         [](const QString &folder, int edition) {
             return !writeShared(folder, "status", "laptop.json", textOf(edition));
         }},
        {"joined class",
         [](const QString &folder, int edition) {
             return !Membership{"/class", rosterOf(edition)}.save(folder);
         }},
        {"teacher's copy",
         [](const QString &folder, int edition) {
             return !RosterCopy(folder, "/class").save(rosterOf(edition));
         }},
        {"export",
         [](const QString &folder, int edition) {
             const ExportFiles files{{"a.js", textOf(edition, 10)},
                                     {"b.js", textOf(edition)},
                                     {QString("new/%1.js").arg(edition), textOf(edition, 100)}};
             return !writeExport(files, folder, Overwrite::Allowed);
         }},
        {"course",
         [](const QString &folder, int edition) {
             return !writeCourseFiles(folder, {{"course.json", textOf(edition)},
                                               {"draw/en.md", textOf(edition, 100)},
                                               {"en.md", textOf(edition, 10)}});
         }},
    };
}

} // namespace

/// A network drive may say only here that it is full.
extern "C" int fdatasync(int fildes)
{
    errno = errorWhenFlushing;
    return errorWhenFlushing != 0 ? -1 : int(syscall(SYS_fdatasync, fildes));
}

/// Some SMB mounts answer a wish for an unnamed file like this.
extern "C" int open64(const char *file, int oflag, ...)
{
    va_list rest;
    va_start(rest, oflag);
    const int mode = va_arg(rest, int);
    va_end(rest);
    if (unnamedFilesFail && (oflag & O_TMPFILE) == O_TMPFILE) {
        errno = ENOENT;
        return -1;
    }
    return int(syscall(SYS_openat, AT_FDCWD, file, oflag, mode));
}

class SaveFileTest : public QObject
{
    Q_OBJECT

    static void addWriters()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : allWriters().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    static QMap<QString, QByteArray> afterBothEditions(const EditionWriter &write)
    {
        const QTemporaryDir folder;
        return write(folder.path(), 1) && write(folder.path(), 2) ? filesUnder(folder.path())
                                                                  : QMap<QString, QByteArray>();
    }

private slots:
    void cleanup()
    {
        errorWhenFlushing = 0;
        unnamedFilesFail = false;
    }

    void aFullDiskLeavesTheOldFilesAndIsTold_data() { addWriters(); }
    void aFullDiskLeavesTheOldFilesAndIsTold()
    {
        QFETCH(QString, name);
        const EditionWriter write = allWriters()[name];
        const QTemporaryDir folder;
        QVERIFY(write(folder.path(), 1));
        const auto old = filesUnder(folder.path());
        const auto writesWithin = [&](int room) {
            const FullDisk disk(room);
            return write(folder.path(), 2);
        };
        int room = 0;
        for (; !writesWithin(room); ++room) {
            QCOMPARE(filesUnder(folder.path()), old);
            QVERIFY(room < 20'000);
        }
        QVERIFY(room > 0);
        QCOMPARE(filesUnder(folder.path()), afterBothEditions(write));
    }

    void aFailedFlushLeavesTheOldFilesAndIsTold_data() { addWriters(); }
    void aFailedFlushLeavesTheOldFilesAndIsTold()
    {
        QFETCH(QString, name);
        const EditionWriter write = allWriters()[name];
        const QTemporaryDir folder;
        QVERIFY(write(folder.path(), 1));
        const auto old = filesUnder(folder.path());
        errorWhenFlushing = EDQUOT;
        QVERIFY(!write(folder.path(), 2));
        QCOMPARE(filesUnder(folder.path()), old);
        errorWhenFlushing = EINVAL; // The drive has no such call.
        QVERIFY(write(folder.path(), 2));
    }

    void savesWhereUnnamedFilesFail_data() { addWriters(); }
    void savesWhereUnnamedFilesFail()
    {
        QFETCH(QString, name);
        const auto expected = afterBothEditions(allWriters()[name]);
        unnamedFilesFail = true;
        QVERIFY(!QTemporaryFile().open());
        QVERIFY(!expected.isEmpty());
        QCOMPARE(afterBothEditions(allWriters()[name]), expected);
    }

    void theReasonIsNamed()
    {
        const QTemporaryDir folder;
        QVERIFY(replaceFile(folder.path(), "x")->message.contains("directory"));
        QVERIFY(replaceFile("/dev/full", "x")->message.contains("No space"));
        errorWhenFlushing = ENOSPC;
        QVERIFY(replaceFile(folder.filePath("a"), "x")->message.contains("No space"));
    }

    void aUsersFileKeepsItsLinkAndPermissions()
    {
        const QTemporaryDir folder;
        const QString file = writeBytes(folder.filePath(QString(250, 'x')), "old");
        QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::link(file, folder.filePath("link")));
        QVERIFY(!replaceFile(folder.filePath("link"), "new"));
        QCOMPARE(readBytes(file), "new");
        QVERIFY(!QFileInfo(file).permission(QFile::ReadOther));
    }

    void aLinkInASharedFolderLeadsNowhere()
    {
        const QTemporaryDir folder;
        const QString own = writeBytes(folder.filePath("own/diary"), "old");
        chmod(qPrintable(folder.path()), ACCESSPERMS);
        chmod(qPrintable(folder.filePath("own")), S_IRWXU);
        QVERIFY(QFile::link(own, folder.filePath("file")));
        QVERIFY(QFile::link(folder.filePath("own"), folder.filePath("status")));
        QVERIFY(!replaceFiles({{folder.filePath("file"), "new"}}, Sharing::WithFolder));
        QVERIFY(!writeShared(folder.path(), "status", "laptop.json", "new"));
        QCOMPARE(readBytes(own), "old");
        QVERIFY(!QFileInfo(folder.filePath("own")).permission(QFile::ReadOther));
    }

    void whatACrashLeftGoesAtTheNextSave()
    {
        const QTemporaryDir folder;
        const WorkFolder works(folder.path());
        writeBytes(works.load({}).file + ".a1b2c3d4~", "half");
        QVERIFY(works.save({}, {}));
        QCOMPARE(filesUnder(folder.path()).size(), 1);
    }

    void settingsComeBackAsTheyWere()
    {
        const QTemporaryDir folder;
        const QStringList odd{"@Åse, \"B\"", "a\\1\nb;#=", " x ", "\ta0", "李"};
        QByteArray everyByte;
        for (int byte = 0; byte < 256; ++byte)
            everyByte += char(byte);
        for (const QStringList &names : {odd, odd.first(1), QStringList()}) {
            {
                Settings first(folder.path());
                Settings second(folder.path());
                first.setNames(names);
                first.setGeometry(everyByte);
                second.setLook({.zoom = -1, .calm = true});
            }
            const Settings later(folder.path());
            QCOMPARE(later.names(), names);
            QCOMPARE(later.geometry(), everyByte);
            QCOMPARE(later.look(), Look({.zoom = -1, .calm = true}));
        }
    }
};

REGISTER_TEST(SaveFileTest)
#include "savefiletest.moc"
