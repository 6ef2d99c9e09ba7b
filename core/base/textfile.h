#pragma once

#include "result.h"

#include <QByteArray>

#include <optional>

namespace snake {

/// Text as people save it: UTF-8, UTF-16 or UTF-32 with or without a byte order mark (UTF-32
/// needs one), or the Windows code page of one of our languages. Line ends become `\n`.
/// Nothing if the bytes are not text.
[[nodiscard]] std::optional<QString> decodeText(const QByteArray &bytes);

struct FileError
{
    QString message;
    bool tooLarge = false;
};

/// Reads and decodes a file, and never reads more than `maximumBytes` of it.
Result<QString, FileError> readTextFile(const QString &path, qint64 maximumBytes);

/// Replaces a file whole or not at all. Its folder must be there.
[[nodiscard]] std::optional<Error> replaceFile(const QString &path, const QByteArray &bytes);
/// Replaces a file whole or not at all, and creates its folder.
[[nodiscard]] std::optional<Error> writeFile(const QString &path, const QByteArray &bytes);

} // namespace snake
