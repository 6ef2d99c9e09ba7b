#pragma once

#include "serialworker.h"
#include "workplaces.h"

#include <QTimer>

namespace snake {

/// The work of whoever is at the computer. Each change is saved within a second, on another
/// thread; a save that fails is tried again until it succeeds.
class WorkStore : public QObject
{
    Q_OBJECT

public:
    explicit WorkStore(const QString &folder) : WorkStore(WorkFolder(folder)) {}
    explicit WorkStore(const WorkPlaces &places);
    ~WorkStore() override;

    /// The work that was open is kept until it has been saved, and comes back with its names.
    /// `pupils` are their ids in a class.
    void open(const QStringList &names, const QStringList &pupils = {});
    [[nodiscard]] const WorkPlaces &places() const { return m_places; }
    /// The current one of those.
    [[nodiscard]] const WorkFolder &folder() const { return m_folder; }
    [[nodiscard]] QStringList knownNames() const { return m_places.knownNames(); }

    [[nodiscard]] const Work &work() const { return m_open.work; }
    void change(const std::function<void(Work &)> &edit);
    /// Replaces the open work with one that has taken in changes made elsewhere.
    void receive(const Work &work);
    /// Everyone's work that is not on the disk yet.
    [[nodiscard]] QList<Work> unsaved() const;
    /// Saves now, and waits for it. False if something remains unsaved.
    bool flush();

    /// Saves in that folder too from now on, and takes in what the open pupil has there. With an
    /// empty path, saves only in the computer's own again.
    void moveTo(const QString &folder);

    [[nodiscard]] bool cannotSave() const { return m_failed; }
    /// The folder given to `moveTo` is gone, or did not take the last save.
    [[nodiscard]] bool missesChosenFolder() const { return m_missesChosen; }
    /// What the pupil should know about their saved work; empty if all is well.
    [[nodiscard]] QString notice() const;

signals:
    void noticeChanged();
    void placesChanged();

private:
    using Outcomes = QList<Result<WorkPlaces::Saved>>;

    struct Draft
    {
        Work work;
        /// The work as it was when last loaded or saved.
        Work saved;

        [[nodiscard]] bool isSaved() const { return work == saved; }
        [[nodiscard]] bool isOf(const Work &other) const;
        void noteSaved(const Work &snapshot, const Work &written);
    };

    [[nodiscard]] QList<Draft> unsavedDrafts() const;
    void saveSoon();
    void saveInBackground();
    void finishSave(const QList<Draft> &snapshots, const Outcomes &written, bool diskIsFull);

    WorkPlaces m_places;
    WorkFolder m_folder;
    Draft m_open;
    QList<Draft> m_unsavedOfOthers;
    /// Names the changes made to a class's work since it was opened.
    QString m_sitting;
    QString m_skippedFile;
    WorkFault m_skippedFault = WorkFault::Damaged;
    bool m_saving = false;
    bool m_failed = false;
    bool m_diskIsFull = false;
    bool m_missesChosen = false;
    QTimer m_timer;
    SerialWorker m_worker;
};

} // namespace snake
