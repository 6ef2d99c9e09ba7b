#include "localwork.h"

#include "sharedwork.h"
#include "workfiles.h"

namespace snake {

LocalWork::LocalWork(const WorkFolder &folder)
    : m_folder(folder), m_files(folder.classPath(), WorkFolder::largestFile, WorkFiles::parse)
{
}

QList<Work> LocalWork::copies()
{
    m_files.refresh();
    return m_files.contents();
}

void LocalWork::dropDeleted(const Roster &roster)
{
    if (roster.deleted.isEmpty())
        return;
    m_files.refresh();
    for (const auto &[name, file] : m_files.files().asKeyValueRange()) {
        QStringList staying = name.section('.', 0, 0).split('_');
        if (staying.removeIf([&](const QString &id) { return roster.deleted.contains(id); }) == 0)
            continue;
        if (file.content && staying.size() == 1 && roster.has(staying.first())) {
            const Work before = m_folder.load(roster.namesOf(staying), staying).work;
            Work kept = before;
            absorb(kept, *file.content);
            if (!m_folder.save(kept, before))
                continue;
        }
        QFile::remove(m_files.pathOf(name));
    }
}

} // namespace snake
