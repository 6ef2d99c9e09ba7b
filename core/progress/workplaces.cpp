#include "workplaces.h"

#include "gamefiles.h"

#include <QFileInfo>

namespace snake {
namespace {

WorkFolder::Loaded together(QList<WorkFolder::Loaded> copies)
{
    // A file that is not there has no time, which is before all others.
    std::ranges::stable_sort(copies, std::greater(), [](const WorkFolder::Loaded &copy) {
        return QFileInfo(copy.file).lastModified();
    });
    WorkFolder::Loaded newest = copies.takeFirst();
    for (const WorkFolder::Loaded &older : std::as_const(copies)) {
        newest.work.merge(older.work, {});
        if (newest.skipped.isEmpty())
            std::tie(newest.skipped, newest.fault) = std::tie(older.skipped, older.fault);
    }
    return newest;
}

} // namespace

WorkPlaces::WorkPlaces(WorkFolder own, QString chosen, QStringList earlier)
    : m_own(std::move(own)), m_chosen(std::move(chosen)), m_earlier(std::move(earlier))
{
    if (m_chosen == m_own.path())
        m_chosen.clear();
    for (const QString &path : {QString(), m_own.path(), m_chosen})
        m_earlier.removeAll(path);
    m_earlier.removeDuplicates();
}

WorkPlaces WorkPlaces::choosing(const QString &folder) const
{
    return {m_own, folder, QStringList{m_chosen} + m_earlier};
}

WorkFolder WorkPlaces::current() const
{
    return m_chosen.isEmpty() ? m_own : WorkFolder(m_chosen);
}

WorkFolder WorkPlaces::available() const
{
    return isChosenGone() ? m_own : current();
}

QList<WorkFolder> WorkPlaces::all() const
{
    QList<WorkFolder> folders{current()};
    if (!m_chosen.isEmpty())
        folders << m_own;
    for (const QString &path : m_earlier)
        folders << WorkFolder(path);
    return folders;
}

QStringList WorkPlaces::paths() const
{
    QStringList paths;
    for (const WorkFolder &folder : all())
        paths << folder.path();
    return paths;
}

bool WorkPlaces::seemsWritable() const
{
    return m_own.seemsWritable() || (!isChosenGone() && current().seemsWritable());
}

bool WorkPlaces::isChosenGone() const
{
    return !m_chosen.isEmpty() && !QFileInfo(m_chosen).isDir();
}

QStringList WorkPlaces::knownNames() const
{
    QStringList names;
    for (const WorkFolder &folder : all())
        names += folder.knownNames();
    return WorkFolder::tidied(names);
}

WorkFolder::Loaded WorkPlaces::load(const QStringList &names, const QStringList &pupils) const
{
    QList<WorkFolder::Loaded> copies;
    for (const WorkFolder &folder : all())
        copies << folder.load(names, pupils);
    return together(copies);
}

Result<WorkPlaces::Saved> WorkPlaces::save(Work work, const Work &base) const
{
    const QList<WorkFolder> folders = all();
    QList<WorkFolder::Loaded> copies;
    if (folders.size() > 1) {
        for (const WorkFolder &folder : folders)
            copies << folder.load(work.names, work.pupils);
        work.merge(together(copies).work, base);
    }
    // What a folder held a moment ago has been merged in, and must not pass for a new change.
    const auto saveIn = [&](qsizetype index) {
        const WorkFolder &folder = folders[index];
        Result<Work> saved = folder.save(work, copies.isEmpty() ? base : copies[index].work);
        const std::optional<Error> error =
            saved ? GameFileCopier(paths(), folder.path(), Sharing::None).copy(*saved)
                  : std::nullopt;
        return error ? *error : saved;
    };
    const bool hasChosen = !m_chosen.isEmpty();
    const Result<Work> inOwn = saveIn(hasChosen ? 1 : 0);
    // Making a chosen folder anew would hide that its drive is gone.
    if (hasChosen && !isChosenGone()) {
        if (const Result<Work> inChosen = saveIn(0))
            return Saved{*inChosen};
    }
    if (!inOwn)
        return inOwn.error();
    return Saved{*inOwn, hasChosen};
}

} // namespace snake
