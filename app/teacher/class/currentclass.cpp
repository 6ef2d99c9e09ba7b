#include "teacher/class/currentclass.h"

#include "rostercopy.h"

namespace snake {

CurrentClass::CurrentClass(Settings &settings, CourseShelf &shelf)
    : m_settings(settings), m_shelf(shelf)
{
    if (!known().isEmpty())
        useFirstKnown();
}

void CurrentClass::switchTo(const KnownClass &chosen)
{
    remember(chosen);
    if (chosen.folder != m_folder)
        useFirstKnown();
}

void CurrentClass::forget()
{
    m_settings.setClasses(known().mid(1));
    useFirstKnown();
}

void CurrentClass::remember(const KnownClass &chosen)
{
    QList<KnownClass> classes = known();
    classes.removeIf([&](const KnownClass &other) { return other.folder == chosen.folder; });
    classes.prepend(chosen);
    m_settings.setClasses(classes);
}

void CurrentClass::useFirstKnown()
{
    if (TeacherDesk *left = std::exchange(m_desk, nullptr)) {
        left->disconnect(this);
        for (const Control control : left->controls().until.keys())
            left->end(control);
    }
    m_folder = known().value(0).folder;
    if (!m_folder.isEmpty()) {
        std::unique_ptr<TeacherDesk> &desk = m_links[m_folder].desk;
        if (!desk || desk->overview().roster.isDeleted())
            desk = std::make_unique<TeacherDesk>(m_folder, m_settings.dataFolder());
        m_desk = desk.get();
        m_copyThread.run(
            [copy = RosterCopy(m_settings.dataFolder(), m_folder)] { return copy.load(); },
            [this, folder = m_folder](const std::optional<Roster> &copy) {
                if (copy && !m_copies.contains(folder))
                    m_copies[folder] = *copy;
                emit overviewChanged();
            });
        // Queued, since it may replace the desk that is telling.
        connect(m_desk, &TeacherDesk::overviewChanged, this, &CurrentClass::followRoster,
                Qt::QueuedConnection);
        connect(m_desk, &TeacherDesk::noticeChanged, this, &CurrentClass::overviewChanged);
        connect(m_desk, &TeacherDesk::controlsChanged, this, &CurrentClass::controlsChanged);
    }
    m_shelf.setClassFolder(m_folder);
    emit switched();
    emit overviewChanged();
    emit controlsChanged();
}

void CurrentClass::followRoster()
{
    const Roster roster = overview().roster;
    if (!roster.id.isEmpty())
        keepCopy(m_folder, roster);
    if (roster.isDeleted())
        return forget();
    if (!roster.id.isEmpty() && roster.name != name())
        remember({m_folder, roster.name});
    emit overviewChanged();
}

void CurrentClass::keepCopy(const QString &folder, const Roster &roster)
{
    if (std::exchange(m_copies[folder], roster) == roster)
        return;
    // The class works without the copy, and the next change tries again.
    m_copyThread.run(
        [copy = RosterCopy(m_settings.dataFolder(), folder), roster] { return copy.save(roster); },
        [](const std::optional<Error> &) {});
}

std::optional<Roster> CurrentClass::restorableList() const
{
    if (!m_desk || !m_desk->isListLost() || !m_copies.contains(m_folder))
        return std::nullopt;
    return m_copies[m_folder];
}

void CurrentClass::open(const QString &folder, QObject *owner, const Outcome &done)
{
    const auto listOrCopy = [folder, copy = RosterCopy(m_settings.dataFolder(), folder)] {
        RosterReader reader(folder);
        const std::optional<Roster> kept =
            !reader.read() && reader.isLost() ? copy.load() : std::nullopt;
        return kept ? *kept : ClassFolder(folder).roster();
    };
    enter(folder, listOrCopy, owner, done);
}

void CurrentClass::create(const KnownClass &wanted, const QStringList &names, QObject *owner,
                          const Outcome &done)
{
    enter(
        wanted.folder, [=] { return ClassFolder(wanted.folder).create(wanted.name, names); }, owner,
        done);
}

void CurrentClass::enter(const QString &folder, const std::function<Result<Roster>()> &job,
                         QObject *owner, const Outcome &done)
{
    m_links[folder].thread.run(
        job, [this, folder, done, alive = QPointer(owner)](const Result<Roster> &roster) {
            if (!alive)
                return;
            if (roster)
                switchTo({folder, roster->name});
            done(roster);
        });
}

void CurrentClass::edit(const std::function<Result<Roster>(const ClassFolder &)> &job,
                        QObject *owner, const Outcome &done)
{
    m_links[m_folder].thread.run(
        [job, folder = m_folder] { return job(ClassFolder(folder)); },
        [this, done, folder = m_folder, alive = QPointer(owner)](const Result<Roster> &roster) {
            if (roster)
                keepCopy(folder, *roster);
            if (m_desk)
                m_desk->refresh();
            if (alive)
                done(roster);
        });
}

void CurrentClass::readWork(QObject *owner,
                            const std::function<void(const Result<ClassWork> &)> &done)
{
    m_links[m_folder].thread.run(
        [folder = m_folder] { return ClassFolder(folder).readWork(); },
        [this, done, folder = m_folder, alive = QPointer(owner)](const Result<ClassWork> &all) {
            if (alive && folder == m_folder)
                done(all);
        });
}

} // namespace snake
