#include "systemfiles.h"

#include <QDir>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace snake {

std::error_code flushToDisk(QFile &file)
{
    const bool flushed = fdatasync(file.handle()) == 0;
    const bool hasNoSuchCall = !flushed && (errno == EINVAL || errno == ENOTSUP || errno == ENOSYS);
    return {flushed || hasNoSuchCall ? 0 : errno, std::generic_category()};
}

std::error_code renameOver(const QString &from, const QString &to)
{
    const int result =
        rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData());
    return {result == 0 ? 0 : errno, std::generic_category()};
}

bool openToRead(QFile &file)
{
    return file.open(QIODevice::ReadOnly);
}

bool deleteFile(const QString &path)
{
    return QFile::remove(path);
}

bool deleteFolder(const QString &path)
{
    return QDir(path).removeRecursively();
}

QString describe(std::error_code error)
{
    return qt_error_string(error.value());
}

void shareLikeItsFolder(const QString &path)
{
    constexpr mode_t forFiles = S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH;
    constexpr mode_t forFolders = S_ISGID | S_IRWXG | S_IRWXO;
    // Through a descriptor, since anyone can put a link into a shared folder at any moment.
    const int handle =
        open(QFile::encodeName(path).constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (handle < 0)
        return;
    struct stat own = {};
    struct stat folder = {};
    if (fstat(handle, &own) == 0 && own.st_uid == geteuid()
        && stat(QFile::encodeName(QFileInfo(path).absolutePath()).constData(), &folder) == 0) {
        // A drive that keeps no owners or permissions refuses these, and needs neither.
        if (own.st_gid != folder.st_gid)
            std::ignore = fchown(handle, own.st_uid, folder.st_gid);
        const mode_t shared = folder.st_mode & (S_ISDIR(own.st_mode) ? forFolders : forFiles);
        if ((own.st_mode & shared) != shared)
            fchmod(handle, (own.st_mode & ALLPERMS) | shared);
    }
    close(handle);
}

void surviveFileSizeLimit()
{
    // A handler, because child processes would inherit SIG_IGN.
    std::ignore = std::signal(SIGXFSZ, [](int) {});
}

} // namespace snake
