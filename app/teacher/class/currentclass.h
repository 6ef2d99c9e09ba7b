#pragma once

#include "classfolder.h"
#include "common/settings.h"
#include "courseshelf.h"
#include "teacherdesk.h"

#include <QPointer>

#include <map>

namespace snake {

/// The class that the teacher has open, which outlives the pages that show it. No call waits for
/// a folder: `done` is called later, unless `owner` has gone.
class CurrentClass : public QObject
{
    Q_OBJECT

public:
    using Outcome = std::function<void(const Result<Roster> &)>;

    /// Opens the class that was open last.
    CurrentClass(Settings &settings, CourseShelf &shelf);

    /// Null while no class is open.
    [[nodiscard]] TeacherDesk *desk() const { return m_desk; }
    /// The open one is first.
    [[nodiscard]] QList<KnownClass> known() const { return m_settings.classes(); }
    [[nodiscard]] QString folder() const { return m_folder; }
    [[nodiscard]] QString name() const { return known().value(0).name; }
    [[nodiscard]] Overview overview() const { return m_desk ? m_desk->overview() : Overview(); }

    /// Ends the controls of the class that is left.
    void switchTo(const KnownClass &chosen);
    /// Takes the open class off this computer's list, and leaves its folder as it is.
    void forget();

    void open(const QString &folder, QObject *owner, const Outcome &done);
    void create(const KnownClass &wanted, const QStringList &names, QObject *owner,
                const Outcome &done);
    /// `job` runs on another thread, so it must own all that it uses.
    void edit(const std::function<Result<Roster>(const ClassFolder &)> &job, QObject *owner,
              const Outcome &done);
    void readWork(QObject *owner, const std::function<void(const Result<ClassWork> &)> &done);
    /// This computer's copy of the list, while the one in the folder is gone or damaged.
    [[nodiscard]] std::optional<Roster> restorableList() const;

signals:
    void switched();
    /// These two also follow `switched`. The first covers the desk's notice.
    void overviewChanged();
    void controlsChanged();

private:
    /// Kept when its class is left, since ending one waits for the folder.
    struct Link
    {
        DiskThread thread;
        std::unique_ptr<TeacherDesk> desk;
    };

    void enter(const QString &folder, const std::function<Result<Roster>()> &job, QObject *owner,
               const Outcome &done);
    void remember(const KnownClass &chosen);
    void useFirstKnown();
    void followRoster();
    void keepCopy(const QString &folder, const Roster &roster);

    Settings &m_settings;
    CourseShelf &m_shelf;
    std::map<QString, Link> m_links;
    QString m_folder;
    TeacherDesk *m_desk = nullptr;
    /// By folder, the lists that this computer has a copy of.
    QMap<QString, Roster> m_copies;
    DiskThread m_copyThread;
};

} // namespace snake
