#include "schoolfolder.h"

#include "roster.h"

#include <QCollator>
#include <QSettings>

namespace snake {
namespace {

std::optional<FoundClass> classIn(const QString &folder)
{
    if (!QFile::exists(folder + "/class.json"))
        return std::nullopt;
    const Result<Roster> roster = RosterReader(folder).read();
    if (!roster || roster->isDeleted() || roster->binnedOn.isValid())
        return std::nullopt;
    return FoundClass{folder, roster->name};
}

} // namespace

QList<FoundClass> classesAt(const QString &folder)
{
    constexpr qsizetype mostFolders = 1000;
    QList<FoundClass> classes;
    if (const std::optional<FoundClass> own = classIn(folder))
        classes << *own;
    QMap<QString, int> namesakes;
    const QDir parent(folder);
    for (const QString &name :
         parent.entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, mostFolders)) {
        if (const std::optional<FoundClass> found = classIn(parent.absoluteFilePath(name))) {
            classes << *found;
            ++namesakes[found->name];
        }
    }
    for (FoundClass &found : classes) {
        if (const QString own = QDir(found.folder).dirName();
            namesakes[found.name] > 1 && own != found.name)
            found.name += " (" + own + ')';
    }
    QCollator order(QLocale::English);
    order.setNumericMode(true); // 10A comes after 9B.
    std::ranges::stable_sort(classes, order, &FoundClass::name);
    return classes;
}

QString systemSchoolFolder()
{
    const QSettings settings(QSettings::SystemScope, "snake-school", "snake-school");
    // A comma makes a list of a value that has no quotes round it.
    const QString folder = settings.value("schoolFolder").toStringList().join(", ");
    return folder.isEmpty() ? folder : QDir::cleanPath(folder);
}

void SchoolFolder::look(const QString &folder)
{
    if (std::exchange(m_folder, folder) != folder)
        m_classes.clear();
    // One that hangs must not hold up the next.
    if (std::exchange(m_isLooking, false) || !m_thread)
        m_thread.emplace();
    m_isOutOfReach = false;
    lookAgain();
}

void SchoolFolder::lookAgain()
{
    if (m_folder.isEmpty() || !m_thread || std::exchange(m_isLooking, true))
        return;
    m_thread->run(
        [folder = m_folder] {
            return QFileInfo(folder).isDir() ? std::optional(classesAt(folder)) : std::nullopt;
        },
        [this](const std::optional<QList<FoundClass>> &classes) {
            m_isLooking = false;
            m_isOutOfReach = !classes;
            m_classes = classes.value_or(m_classes);
            emit looked();
        });
}

} // namespace snake
