#include "workfiles.h"

#include "ids.h"
#include "sharedwork.h"
#include "systemfiles.h"
#include "workfolder.h"

namespace snake {
namespace {

QString laptopIn(const QString &fileName)
{
    return fileName.section('-', 1).left(laptopIdDigits);
}

bool isTeam(const QStringList &ids)
{
    return (ids.size() == 1 || (ids.size() == 2 && ids[0] < ids[1]))
           && std::ranges::all_of(ids, isId);
}

} // namespace

WorkFiles::WorkFiles(const QString &classFolder)
    : SharedFiles(classFolder + "/work", WorkFolder::largestFile, parse), m_classFolder(classFolder)
{
}

bool WorkFiles::refreshFor(const QStringList &pupilIds)
{
    QStringList patterns;
    for (const QString &id : pupilIds)
        patterns << '*' + id + "*.json";
    return refresh(patterns);
}

std::optional<Error> WorkFiles::write(const Work &work, const QString &laptop) const
{
    const QString ours = work.pupils.join('_') + '-' + laptop + ".json";
    if (auto error = writeShared(m_classFolder, "work", ours, toJson(work)))
        return error;
    for (const auto &[name, file] : files().asKeyValueRange()) {
        if (name != ours && isSameComputer(laptopIn(name), laptop) && !file.fault && file.content
            && file.content->pupils == work.pupils && includes(work, *file.content))
            deleteFile(pathOf(name));
    }
    return std::nullopt;
}

Result<Work, WorkFault> WorkFiles::parse(const QByteArray &bytes)
{
    auto work = workFromJson(bytes);
    return work && !isTeam(work->pupils) ? WorkFault::Damaged : work;
}

QStringList WorkFiles::pupilsIn(const QString &fileName)
{
    const QStringList ids = fileName.section('-', 0, 0).split('_');
    return isTeam(ids) && isLaptopId(laptopIn(fileName)) ? ids : QStringList();
}

} // namespace snake
