#pragma once

#include <QFile>

#include <system_error>

// What reading and saving need of the operating system and Qt does not offer. Each system has a
// folder.

namespace snake {

/// Waits until the open file's bytes are on the disk. A network drive may only now say that it is
/// full.
[[nodiscard]] std::error_code flushToDisk(QFile &file);

/// Puts one file in the place of another, at once.
[[nodiscard]] std::error_code renameOver(const QString &from, const QString &to);
/// Where a file cannot be opened while it is being replaced, this waits for that.
[[nodiscard]] bool openToRead(QFile &file);
/// Where a file cannot be deleted while it is being read, this waits for that.
bool deleteFile(const QString &path);
/// With all that is in it, and waits likewise.
bool deleteFolder(const QString &path);
/// The system's own words for an error.
[[nodiscard]] QString describe(std::error_code error);

/// Lets whoever can read or write in the folder around `path` do so with `path` too, whatever this
/// user's defaults are. Does nothing to a link, or to what another user owns.
void shareLikeItsFolder(const QString &path);

/// Makes a write past the user's limit on file size fail, where it would end the process.
void surviveFileSizeLimit();

} // namespace snake
