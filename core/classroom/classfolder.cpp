#include "classfolder.h"

#include "gamefiles.h"
#include "ids.h"
#include "letters.h"
#include "records.h"
#include "sharedwork.h"
#include "status.h"
#include "systemfiles.h"
#include "workfiles.h"
#include "workfolder.h"

namespace snake {
namespace {

std::optional<Error> enrol(Roster &roster, const QStringList &names)
{
    for (const QString &name : names) {
        if (!name.trimmed().isEmpty())
            roster.pupils << Pupil{newId(), name};
    }
    if (roster.pupils.size() + roster.bin.size() > Roster::mostPupils)
        return Error{
            ClassFolder::tr("A class can have at most %n pupil(s).", nullptr, Roster::mostPupils)};
    return std::nullopt;
}

QStringList filesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files | QDir::NoSymLinks);
}

/// Gives the files that are to go, having first saved each pair's work for the one who stays.
Result<QStringList> deletedWork(const QString &folder, const Roster &roster)
{
    WorkFiles work(folder);
    work.refreshFor(roster.isDeleted() ? QStringList() : roster.deleted);
    QStringList paths;
    for (const QString &name : filesIn(folder + "/work")) {
        QStringList staying = WorkFiles::pupilsIn(name);
        const auto leaving = staying.removeIf(
            [&](const QString &id) { return roster.isDeleted() || roster.deleted.contains(id); });
        if (leaving == 0)
            continue;
        if (const auto pair = work.files().value(name).content; pair && !staying.isEmpty()) {
            Work kept = workOf(staying, {*pair});
            kept.names = roster.namesOf(staying);
            if (const auto error = work.write(kept, newLaptopId(folder)))
                return *error;
        }
        paths << work.pathOf(name);
    }
    return paths;
}

QStringList deletedLaptopFiles(const QString &folder, const Roster &roster)
{
    QStringList paths;
    if (roster.isDeleted()) {
        for (const QString &part : {folder + "/status/", folder + "/controls/"}) {
            for (const QString &name : filesIn(part)) {
                if (isLaptopId(name.left(laptopIdDigits)))
                    paths << part + name;
            }
        }
        return paths;
    }
    SharedFiles<Status> statuses = statusFiles(folder);
    statuses.refresh();
    for (const auto &[name, file] : statuses.files().asKeyValueRange()) {
        if (file.content && std::ranges::any_of(file.content->pupils, [&](const QString &id) {
                return roster.deleted.contains(id);
            }))
            paths << statuses.pathOf(name);
    }
    return paths;
}

/// What the teacher has written about them, or to them.
QStringList deletedTeachersFiles(const QString &folder, const Roster &roster)
{
    QStringList paths = lettersToDeleted(folder, roster);
    for (const QString &name : filesIn(folder + "/marks")) {
        if (roster.deleted.contains(name.left(roster.id.size())))
            paths << folder + "/marks/" + name;
    }
    return paths;
}

Result<Roster> livingRoster(RosterReader &reader, const QString &path)
{
    Result<Roster> roster = reader.read();
    if (roster && roster->isDeleted())
        return Error{ClassFolder::tr("The class in %1 has been deleted.").arg(path)};
    return roster;
}

} // namespace

Result<Roster> ClassFolder::create(const QString &className, const QStringList &pupilNames,
                                   const QString &pinHash) const
{
    RosterReader reader(m_path);
    const Result<Roster> earlier = reader.read();
    if (earlier && !earlier->isDeleted())
        return Error{tr("There is a class in %1 already. Choose another folder.").arg(m_path)};
    Roster roster{newId(), className, {}, earlier ? earlier->deleted : QStringList()};
    roster.pin = pinHash;
    if (const auto error = enrol(roster, pupilNames))
        return *error;
    makeSharedFolder(m_path);
    return save(roster, reader);
}

Result<Roster> ClassFolder::roster() const
{
    RosterReader reader(m_path);
    return livingRoster(reader, m_path);
}

Result<ClassWork> ClassFolder::readWork() const
{
    const Result<Roster> list = roster();
    if (!list)
        return list.error();
    if (list->binnedOn.isValid())
        return Error{tr("The class in %1 lies in the bin.").arg(m_path)};
    ClassWork all{*list};
    WorkFiles files(m_path);
    files.refresh();
    const QList<Work> copies = files.contents();
    for (const Pupil &pupil : list->pupils)
        (all.work[pupil.id] = workOf({pupil.id}, copies)).names = {pupil.name};
    for (const auto &[name, file] : files.files().asKeyValueRange()) {
        if (file.fault && !WorkFiles::pupilsIn(name).isEmpty())
            all.passedOver << files.pathOf(name);
    }
    return all;
}

Result<Roster> ClassFolder::restore(const Roster &copy) const
{
    RosterReader reader(m_path);
    const Result<Roster> remains = reader.read();
    if (!reader.isLost())
        return roster();
    const QString list = m_path + "/class.json";
    if (QFileInfo(list).size() == 0)
        deleteFile(list);
    else
        setAside(list);
    Roster restored = remains ? *remains : copy;
    restored.merge(copy);
    std::ignore = reader.read();
    return save(restored, reader);
}

Result<Roster> ClassFolder::rename(const QString &className) const
{
    return change([&](Roster &roster) {
        roster.name = className;
        return std::nullopt;
    });
}

Result<Roster> ClassFolder::setPlan(std::optional<PlanKind> plan) const
{
    return change([&](Roster &roster) {
        roster.plan = plan;
        return std::nullopt;
    });
}

Result<Roster> ClassFolder::setPin(const QString &pinHash) const
{
    return change([&](Roster &roster) {
        roster.pin = pinHash;
        return std::nullopt;
    });
}

Result<Roster> ClassFolder::addPupils(const QStringList &names) const
{
    return change([&](Roster &roster) { return enrol(roster, names); });
}

Result<Roster> ClassFolder::renamePupil(const QString &pupilId, const QString &name) const
{
    const QString tidy = WorkFolder::tidied({name}).value(0);
    return change([&](Roster &roster) -> std::optional<Error> {
        if (tidy.isEmpty())
            return Error{tr("A pupil needs a name.")};
        for (Pupil &pupil : roster.pupils) {
            if (pupil.id == pupilId)
                pupil = {pupilId, tidy, pupil.revision + 1};
            else if (pupil.name.compare(tidy, Qt::CaseInsensitive) == 0)
                return Error{tr("Another pupil is called %1 already.").arg(tidy)};
        }
        if (!roster.has(pupilId))
            return Error{tr("That pupil is no longer in the class.")};
        return std::nullopt;
    });
}

Result<Roster> ClassFolder::binPupil(const QString &pupilId, QDate day) const
{
    return change([&](Roster &roster) -> std::optional<Error> {
        roster.pupils += std::exchange(roster.bin, {});
        const auto pupil = std::ranges::find(roster.pupils, pupilId, &Pupil::id);
        if (pupil == roster.pupils.end())
            return Error{tr("That pupil is no longer in the class.")};
        pupil->binnedOn = day;
        ++pupil->revision;
        return std::nullopt;
    });
}

Result<Roster> ClassFolder::binClass(QDate day) const
{
    return change([&](Roster &roster) {
        roster.binnedOn = day;
        return std::nullopt;
    });
}

Result<Roster> ClassFolder::emptyBin(QDate today) const
{
    const auto isDue = [today](QDate day) { return day.daysTo(today) > Roster::daysInBin; };
    Result<Roster> list = roster();
    if (list && isDue(list->binnedOn))
        return deleteClass();
    for (const Pupil &pupil : list ? list->bin : QList<Pupil>()) {
        if (list && isDue(pupil.binnedOn))
            list = deletePupil(pupil.id);
    }
    return list;
}

Result<Roster> ClassFolder::deletePupil(const QString &pupilId) const
{
    return purge(change([&](Roster &roster) {
        if (std::ranges::count(roster.pupils + roster.bin, pupilId, &Pupil::id) > 0)
            roster.deleted << pupilId;
        return std::nullopt;
    }));
}

Result<Roster> ClassFolder::deleteClass() const
{
    RosterReader reader(m_path);
    Result<Roster> roster = reader.read();
    if (!roster)
        return roster;
    roster->deleted << roster->id;
    for (const Pupil &pupil : roster->pupils + roster->bin)
        roster->deleted << pupil.id;
    return purge(save(*roster, reader));
}

Result<Roster> ClassFolder::change(const std::function<std::optional<Error>(Roster &)> &edit) const
{
    RosterReader reader(m_path);
    Result<Roster> roster = livingRoster(reader, m_path);
    if (!roster)
        return roster;
    if (const std::optional<Error> error = edit(*roster))
        return *error;
    return save(*roster, reader);
}

Result<Roster> ClassFolder::save(Roster roster, const RosterReader &reader) const
{
    if (const std::optional<Error> error = reader.obstacle())
        return *error;
    roster.name = WorkFolder::tidied({roster.name}).value(0);
    ++roster.revision;
    roster.tidy();
    const FileContent list{m_path + "/class.json", classBytes(toJsonObject(roster))};
    if (const auto error = replaceFiles({list}, Sharing::WithFolder))
        return *error;
    for (const QString &copy : reader.copies())
        deleteFile(copy);
    return roster;
}

Result<Roster> ClassFolder::purge(const Result<Roster> &roster) const
{
    if (!roster)
        return roster;
    const Result<QStringList> work = deletedWork(m_path, *roster);
    if (!work)
        return work.error();
    QStringList left = *work + deletedLaptopFiles(m_path, *roster)
                       + deletedTeachersFiles(m_path, *roster) + recordsOfDeleted(m_path, *roster);
    // A list that was set aside may hold the name too.
    for (const QString &name : QDir(m_path).entryList({"class.json.damaged-*"}, QDir::Files))
        left << m_path + '/' + name;
    left.removeIf([](const QString &path) { return deleteFile(path) || !QFile::exists(path); });
    if (const QString stayed = removeFilesOfPupils(m_path, roster->deleted); !stayed.isEmpty())
        left << stayed;
    if (!left.isEmpty())
        return Error{tr("Could not delete %1.").arg(left.first())};
    if (roster->isDeleted()) {
        for (const char *part :
             {"work", "status", "controls", "mail", "receipts", "marks", "files", "records"})
            QDir(m_path).rmdir(part);
    }
    return roster;
}

} // namespace snake
