#pragma once

#include "result.h"
#include "savefile.h"

#include <QByteArray>

#include <optional>

namespace snake {

/// How a user's file is saved: a form of Unicode, or the Windows code page of one of our
/// languages. Empty if that is in doubt.
[[nodiscard]] QByteArray encodingOf(const QByteArray &bytes);

/// Line ends become `\n`, and a byte that does not belong becomes U+FFFD. Nothing if the bytes are
/// not text.
[[nodiscard]] std::optional<QString> decodeTextAs(const QByteArray &bytes,
                                                  const QByteArray &encoding);
/// By `encodingOf`; nothing if that is in doubt.
[[nodiscard]] std::optional<QString> decodeText(const QByteArray &bytes);
/// Says why `decodeText` gives nothing for the file with these bytes.
[[nodiscard]] QString whyUndecodable(const QString &path, const QByteArray &bytes);

/// Why a file could not be read.
struct FileError
{
    QString message;
    bool tooLarge = false;
    /// The file, if it is text whose encoding is in doubt.
    QByteArray doubtful;
};

/// Never reads more than `maximumBytes`. For our own JSON files, whose parser takes only UTF-8.
Result<QByteArray, FileError> readFile(const QString &path, qint64 maximumBytes);
/// Reads and decodes a user's file.
Result<QString, FileError> readTextFile(const QString &path, qint64 maximumBytes);

} // namespace snake
