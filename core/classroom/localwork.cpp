#include "localwork.h"

#include "gamefiles.h"
#include "records.h"
#include "sharedwork.h"
#include "systemfiles.h"
#include "workfiles.h"

namespace snake {

LocalWork::LocalWork(const WorkPlaces &places) : m_places(places)
{
    for (const WorkFolder &folder : places.all())
        m_files.emplace_back(folder.classPath(), WorkFolder::largestFile, WorkFiles::parse);
}

QList<Work> LocalWork::copies()
{
    QList<Work> all;
    for (SharedFiles<Work> &files : m_files) {
        files.refresh();
        all += files.contents();
    }
    return all;
}

void LocalWork::dropDeleted(const Roster &roster)
{
    if (roster.deleted.isEmpty())
        return;
    for (SharedFiles<Work> &files : m_files)
        dropDeleted(files, roster);
    for (const QString &folder : m_places.paths())
        removeFilesOfPupils(folder, roster.deleted);
    for (const WorkFolder &folder : m_places.all()) {
        for (const QString &path : recordsOfDeleted(folder.classPath(), roster))
            deleteFile(path);
    }
}

void LocalWork::dropDeleted(SharedFiles<Work> &files, const Roster &roster) const
{
    files.refresh();
    for (const auto &[name, file] : files.files().asKeyValueRange()) {
        QStringList staying = name.section('.', 0, 0).split('_');
        if (staying.removeIf([&](const QString &id) { return roster.deleted.contains(id); }) == 0)
            continue;
        if (file.content && staying.size() == 1 && roster.has(staying.first())) {
            const Work before = m_places.load(roster.namesOf(staying), staying).work;
            Work kept = before;
            absorb(kept, *file.content);
            if (!m_places.save(kept, before))
                continue;
        }
        deleteFile(files.pathOf(name));
        removeUnfinishedSaves(files.pathOf(name));
    }
}

} // namespace snake
