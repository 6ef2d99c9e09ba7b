#include "membership.h"

#include "systemfiles.h"

namespace snake {
namespace {

QString membershipFile(const QString &dataFolder)
{
    return dataFolder + "/joined.json";
}

} // namespace

std::optional<Membership> Membership::load(const QString &dataFolder)
{
    constexpr qint64 largest = 2 * 1024 * 1024;
    const auto file = readFile(membershipFile(dataFolder), largest);
    const QByteArray bytes = file ? *file : QByteArray();
    const auto roster = rosterFromJson(bytes);
    const QString folder = roster ? classJson(bytes)->value("folder").toString() : QString();
    if (folder.isEmpty())
        return std::nullopt;
    return Membership{QDir(dataFolder).absoluteFilePath(folder), *roster};
}

std::optional<Error> Membership::save(const QString &dataFolder) const
{
    // A USB stick has another path on each computer.
    const QString relative = QDir(dataFolder).relativeFilePath(folder);
    QJsonObject json = toJsonObject(roster);
    json["folder"] = relative.startsWith("..") ? folder : relative;
    return writeFile(membershipFile(dataFolder), classBytes(json));
}

bool Membership::forget(const QString &dataFolder)
{
    return deleteFile(membershipFile(dataFolder));
}

} // namespace snake
