#include "textfile.h"

#include "language.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace snake {
namespace {

struct Files
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// Without a byte order mark, UTF-16 shows by the zero half of each Latin letter.
std::optional<QStringConverter::Encoding> unicodeEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    qsizetype zeros[2] = {0, 0};
    for (qsizetype i = 0; i < bytes.size(); ++i)
        zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    if (zeros[1] > bytes.size() / 4)
        return QStringConverter::Utf16LE;
    if (zeros[0] > bytes.size() / 4)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

/// Picks the code page that turns most bytes into one language's letters; on a tie, the user's.
QString decodeCodePage(const QByteArray &bytes)
{
    QString best = QString::fromLatin1(bytes);
    qsizetype bestScore = -1;
    for (const Language &language : languages()) {
        QStringDecoder decoder(language.codePage);
        if (!decoder.isValid())
            continue;
        const QString text = decoder(bytes);
        const qsizetype letters = std::ranges::count_if(text, [&](QChar c) {
            return c.unicode() > 127 && language.letters.contains(c.toLower());
        });
        const qsizetype score = 2 * letters + (language.id == currentLanguage() ? 1 : 0);
        if (score > bestScore) {
            best = text;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

std::optional<QString> decodeText(const QByteArray &bytes)
{
    const auto encoding = unicodeEncoding(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (!encoding && decoder.hasError())
        text = decodeCodePage(bytes);
    if (text.endsWith(QChar(0x1a))) // The end-of-file mark of old Windows tools.
        text.chop(1);
    if (text.contains(QChar::Null))
        return std::nullopt;
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<QString, FileError> readTextFile(const QString &path, qint64 maximumBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return FileError{Files::tr("The file %1 does not exist.").arg(path)};
    if (info.isDir())
        return FileError{Files::tr("%1 is a folder, not a file.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        //: %1 is a file name, %2 the reason that the system gave.
        return FileError{Files::tr("Could not read %1 (%2).").arg(path, file.errorString())};
    }
    const QByteArray bytes = file.read(maximumBytes + 1);
    if (bytes.size() > maximumBytes)
        return FileError{Files::tr("The file %1 is too large.").arg(path), true};
    const std::optional<QString> text = decodeText(bytes);
    if (!text)
        return FileError{Files::tr("%1 is not a text file.").arg(path)};
    return *text;
}

std::optional<Error> writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    return replaceFile(path, bytes);
}

std::optional<Error> replaceFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return std::nullopt;
    //: %1 is a file name, %2 the reason that the system gave.
    return Error{Files::tr("Could not save %1 (%2).").arg(path, file.errorString())};
}

} // namespace snake
