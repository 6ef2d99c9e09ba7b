#include "textfile.h"

#include "systemfiles.h"
#include "systemtext.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMap>
#include <QStringDecoder>

#include <uchardet.h>

#include <algorithm>
#include <memory>

namespace snake {
namespace {

struct Files
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// uchardet only weighs letters: it takes "Åse" in UTF-8 for a DOS code page.
bool isMostlyUtf8(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    const qsizetype beyondAscii =
        std::ranges::count_if(text, [](QChar c) { return c.unicode() > 0x7f; });
    return !decoder.hasError() || 2 * text.count(QChar::ReplacementCharacter) <= beyondAscii;
}

/// Any other answer is nearly always a wrong guess about a short text.
QByteArray codePageOf(const QByteArray &bytes)
{
    static const QMap<QByteArray, QByteArray> ofOurLanguages{
        {"WINDOWS-1252", "windows-1252"}, {"ISO-8859-1", "windows-1252"},
        {"ISO-8859-15", "windows-1252"},  {"WINDOWS-1250", "windows-1250"},
        {"ISO-8859-2", "windows-1250"},   {"WINDOWS-1257", "windows-1257"},
        {"ISO-8859-13", "windows-1257"}};
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    return ofOurLanguages.value(uchardet_get_charset(detector.get()));
}

} // namespace

QByteArray encodingOf(const QByteArray &bytes)
{
    // Given the first letter, Qt also knows UTF-16 that has no byte order mark.
    const char firstLetter = bytes.size() < 2 ? '\0' : char(bytes[0] | bytes[1]);
    if (const auto unicode = QStringConverter::encodingForData(bytes, uchar(firstLetter)))
        return QStringConverter::nameForEncoding(*unicode);
    return isMostlyUtf8(bytes) ? "UTF-8" : codePageOf(bytes);
}

std::optional<QString> decodeTextAs(const QByteArray &bytes, const QByteArray &encoding)
{
    const std::optional<QString> decoded =
        encoding.isEmpty() ? std::nullopt : decodeBytes(bytes, encoding);
    if (!decoded)
        return std::nullopt;
    QString text = *decoded;
    if (text.endsWith(QChar(0x1a))) // The end-of-file mark of old Windows tools.
        text.chop(1);
    if (text.contains(QChar::Null))
        return std::nullopt;
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

std::optional<QString> decodeText(const QByteArray &bytes)
{
    return decodeTextAs(bytes, encodingOf(bytes));
}

QString whyUndecodable(const QString &path, const QByteArray &bytes)
{
    if (bytes.contains('\0'))
        return Files::tr("%1 is not a text file.").arg(path);
    return Files::tr(
               "%1 is saved in an old way, so its letters cannot be read for certain. Open it "
               "in an editor, and save it as UTF-8.")
        .arg(path);
}

Result<QByteArray, FileError> readFile(const QString &path, qint64 maximumBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return FileError{Files::tr("The file %1 does not exist.").arg(path)};
    if (info.isDir())
        return FileError{Files::tr("%1 is a folder, not a file.").arg(path)};
    QFile file(path);
    const QByteArray bytes = openToRead(file) ? file.read(maximumBytes + 1) : "";
    if (file.error() != QFile::NoError) {
        //: %1 is a file name, %2 the reason that the system gave.
        return FileError{Files::tr("Could not read %1 (%2).").arg(path, file.errorString())};
    }
    if (bytes.size() > maximumBytes)
        return FileError{Files::tr("The file %1 is too large.").arg(path), true};
    return bytes;
}

Result<QString, FileError> readTextFile(const QString &path, qint64 maximumBytes)
{
    const Result<QByteArray, FileError> bytes = readFile(path, maximumBytes);
    if (!bytes)
        return bytes.error();
    if (const std::optional<QString> text = decodeText(*bytes))
        return *text;
    return FileError{.message = whyUndecodable(path, *bytes),
                     .doubtful = bytes->contains('\0') ? QByteArray() : *bytes};
}

} // namespace snake
