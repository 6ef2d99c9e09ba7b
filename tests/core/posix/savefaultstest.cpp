#include "allwriters.h"
#include "fulldisk.h"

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

class SaveFaultsTest : public QObject
{
    Q_OBJECT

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
};

REGISTER_TEST(SaveFaultsTest)
#include "savefaultstest.moc"
