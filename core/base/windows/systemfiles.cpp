#include "systemfiles.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>

#include <io.h>
#include <qt_windows.h>

namespace snake {
namespace {

constexpr int deletingPatienceMs = 300;

/// Another laptop reading a file, a sync tool or a virus scanner keeps it from being replaced.
/// Each is soon done.
template <typename Attempt>
std::error_code whileInUse(int patienceMs, const Attempt &attempt)
{
    const QDeadlineTimer deadline(patienceMs);
    for (DWORD pauseMs = 1; !attempt(); pauseMs = std::min<DWORD>(2 * pauseMs, 50)) {
        const DWORD error = GetLastError();
        const bool isInUse = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED
                             || error == ERROR_LOCK_VIOLATION;
        if (!isInUse)
            return {int(error), std::system_category()};
        if (deadline.hasExpired())
            return std::make_error_code(std::errc::device_or_resource_busy);
        Sleep(pauseMs);
    }
    return {};
}

/// In this form a path may be longer than 260 characters.
std::wstring nativePath(const QString &path)
{
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.sliced(1) : R"(\\?\)" + full)
        .toStdWString();
}

} // namespace

std::error_code flushToDisk(QFile &file)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const bool flushed = FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())));
    const DWORD error = flushed ? 0 : GetLastError();
    const bool hasNoSuchCall = error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED;
    return {hasNoSuchCall ? 0 : int(error), std::system_category()};
}

std::error_code renameOver(const QString &from, const QString &to)
{
    return whileInUse(2000, [from = nativePath(from), to = nativePath(to)] {
        return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING);
    });
}

bool openToRead(QFile &file)
{
    // A file that the user may not read gives the same error, and a folder can have many.
    return !whileInUse(100, [&] { return file.open(QIODevice::ReadOnly); });
}

bool deleteFile(const QString &path)
{
    return !whileInUse(deletingPatienceMs,
                       [native = nativePath(path)] { return DeleteFileW(native.c_str()); });
}

bool deleteFolder(const QString &path)
{
    // Qt does not say why it failed.
    for (const QDeadlineTimer deadline(deletingPatienceMs); !QDir(path).removeRecursively();
         Sleep(5)) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

QString describe(std::error_code error)
{
    if (error.category() == std::system_category())
        return qt_error_string(error.value());
    if (error == std::errc::device_or_resource_busy) {
        //: The reason in "Could not save %1 (%2)."
        return QCoreApplication::translate(
            "Files", "another program has the file open, or you may not change it");
    }
    // Windows says this too of a folder that is in a file's place.
    return qt_error_string(ERROR_ACCESS_DENIED);
}

// What is made in a folder inherits its permissions.
void shareLikeItsFolder(const QString & /*path*/) {}

// There is no such limit.
void surviveFileSizeLimit() {}

} // namespace snake
