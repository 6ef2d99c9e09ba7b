#pragma once

#include "classcourses.h"
#include "diskthread.h"
#include "owncourses.h"

#include <QTimer>

namespace snake {

/// The courses that are on offer: the built-in ones, the teacher's own, and those given to the
/// class. It follows their files, on other threads. An edit makes a new `Course`, so whoever goes
/// on using one must hold its pointer.
class CourseShelf : public QObject
{
    Q_OBJECT

public:
    /// With no data folder, only the built-in courses.
    explicit CourseShelf(const QString &dataFolder = {});

    /// Never empty; the built-in courses come first.
    [[nodiscard]] QStringList ids() const;
    /// The first course, for an id that is not on the shelf.
    [[nodiscard]] std::shared_ptr<const Course> course(const QString &id) const;
    /// The id of the course that was last given to the class; empty if there is none, or no class.
    [[nodiscard]] QString classCourse() const;

    /// Broken ones too.
    [[nodiscard]] const QList<OwnCourse> &ownCourses() const { return m_own; }
    /// Looks at the own courses again, without waiting for the system to report a change.
    void reread();
    /// Whether a change to an own course has yet to show in `ownCourses`.
    [[nodiscard]] bool isRereading() const { return m_isReading || m_afterSave.isActive(); }

    /// Empty for none; courses that have come from a class stay on the shelf.
    void setClassFolder(const QString &path);
    [[nodiscard]] QString classFolder() const { return m_classFolder; }

    using Outcome = std::function<void(const std::optional<Error> &)>;
    /// `done` is called later, unless `owner` has gone. The course must have no mistakes.
    void give(const OwnCourse &own, QObject *owner, const Outcome &done);
    void takeBack(const QString &id, QObject *owner, const Outcome &done);

signals:
    /// A course has come, gone or been edited, or an own course has been saved with mistakes.
    void changed();

private:
    [[nodiscard]] QList<std::shared_ptr<const Course>> addedCourses() const;
    void watchOwnCourses();
    void readOwnInBackground();
    void fetchInBackground();

    QString m_dataFolder;
    QString m_classFolder;
    /// Each is read when it is first asked for.
    mutable QMap<QString, std::shared_ptr<const Course>> m_builtIn;
    QList<OwnCourse> m_own;
    ClassCourses m_given;
    std::unique_ptr<QObject> m_watcher;
    QTimer m_afterSave;
    QTimer m_nextFetch;
    bool m_isReading = false;
    bool m_isFetching = false;
    DiskThread m_classThread;
};

} // namespace snake
