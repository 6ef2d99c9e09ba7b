#include "sharedfiles.h"

#include "systemfiles.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace snake {
namespace {

constexpr int classFormat = 1;

} // namespace

Result<QJsonObject, WorkFault> classJson(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const int format = json["format"].toInt();
    if (format == classFormat)
        return json;
    return format > classFormat ? WorkFault::Newer : WorkFault::Damaged;
}

QByteArray classBytes(QJsonObject json)
{
    json["format"] = classFormat;
    return QJsonDocument(json).toJson();
}

qint64 classNumber(const QJsonValue &value)
{
    constexpr qint64 limit = qint64(1) << 48;
    const qint64 number = value.toInteger();
    return number > -limit && number < limit ? number : 0;
}

QStringList classStrings(const QJsonValue &value)
{
    QStringList strings;
    for (const auto item : value.toArray())
        strings << item.toString();
    return strings;
}

std::optional<Error> writeShared(const QString &folder, const QString &part, const QString &name,
                                 const QByteArray &bytes)
{
    QDir(folder).mkdir(part);
    // Each time, which also mends a folder that an older Snake School made.
    shareLikeItsFolder(folder + '/' + part);
    return replaceFiles({{folder + '/' + part + '/' + name, bytes}}, Sharing::WithFolder);
}

} // namespace snake
