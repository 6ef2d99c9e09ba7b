#include "rostercopy.h"

#include "membership.h"
#include "systemfiles.h"

#include <QCryptographicHash>

namespace snake {

RosterCopy::RosterCopy(QString dataFolder, QString classFolder)
    : m_dataFolder(std::move(dataFolder)), m_classFolder(std::move(classFolder))
{
}

QString RosterCopy::path() const
{
    constexpr int hashDigits = 12;
    const QByteArray hash = QCryptographicHash::hash(QDir::cleanPath(m_classFolder).toUtf8(),
                                                     QCryptographicHash::Sha256);
    return m_dataFolder + "/taught/" + hash.toHex().left(hashDigits) + ".json";
}

std::optional<Roster> RosterCopy::load() const
{
    const auto bytes = readFile(path(), Roster::largestFile);
    if (const auto roster = rosterFromJson(bytes ? *bytes : QByteArray()))
        return *roster;
    const std::optional<Membership> joined = Membership::load(m_dataFolder);
    if (joined && QDir(joined->folder) == QDir(m_classFolder))
        return joined->roster;
    return std::nullopt;
}

std::optional<Error> RosterCopy::save(const Roster &roster) const
{
    if (!roster.isDeleted())
        return writeFile(path(), classBytes(toJsonObject(roster)));
    deleteFile(path());
    return std::nullopt;
}

} // namespace snake
