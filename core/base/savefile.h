#pragma once

#include "result.h"

#include <QList>

#include <optional>

// Every file that Snake School writes goes through here. Calls block.
//
// QSaveFile will not do: in Qt 6.4 it puts a file in place although its last bytes did not fit on
// the disk, and it gives up on network drives that refuse unnamed files.

namespace snake {

enum class Sharing {
    /// A file keeps its permissions, a link is followed, and a read-only file is refused.
    None,
    /// Whoever can use the folder can use the file. A link in its place is replaced.
    WithFolder,
};

/// What a file is to hold.
struct FileContent
{
    QString path;
    QByteArray bytes;
};

/// Replaces a file whole or not at all. Its folder must be there.
[[nodiscard]] std::optional<Error> replaceFile(const QString &path, const QByteArray &bytes);
/// Replaces a file whole or not at all, and creates its folder.
[[nodiscard]] std::optional<Error> writeFile(const QString &path, const QByteArray &bytes);
/// Writes all of them out beside the old ones, and only then puts them in place, in order.
[[nodiscard]] std::optional<Error> replaceFiles(const QList<FileContent> &files, Sharing sharing);
/// Writes a new file under its own name at once, and removes it if that fails.
[[nodiscard]] std::optional<Error> createFile(const QString &path, const QByteArray &bytes);

/// Renames a damaged file to `NAME.damaged-N`, and gives that path; empty if it failed.
QString setAside(const QString &path);
/// Removes what a crash has left of saves to `path`. Nobody may be saving it meanwhile.
void removeUnfinishedSaves(const QString &path);

/// On Windows that includes a junction, which anyone can make.
[[nodiscard]] bool isLink(const QString &path);
/// Leaves alone what it leads to.
bool dropLink(const QString &path);

/// Makes the folder, and those above it that are missing, so that whoever can use the place where
/// they are made can use them too.
void makeSharedFolder(const QString &path);

} // namespace snake
