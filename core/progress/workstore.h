#pragma once

#include "workfolder.h"

#include <QThreadPool>
#include <QTimer>

namespace snake {

/// The work of whoever is at the computer. Each change is saved within a second, on another
/// thread; a save that fails is tried again until it succeeds.
class WorkStore : public QObject
{
    Q_OBJECT

public:
    explicit WorkStore(const QString &folder);
    ~WorkStore() override;

    /// Saves the open work first. Work that could not be saved is kept, and comes back with its
    /// names.
    void open(const QStringList &names);
    [[nodiscard]] QStringList knownNames() const { return m_folder.knownNames(); }

    [[nodiscard]] const Work &work() const { return m_work; }
    void change(const std::function<void(Work &)> &edit);
    /// Saves now, and waits for it. False if something remains unsaved.
    bool flush();

    /// What the pupil should know about their saved work; empty if all is well.
    [[nodiscard]] QString notice() const;

signals:
    void noticeChanged();

private:
    void saveInBackground();
    void finishSave(const Work &snapshot, const Result<Work> &written);

    WorkFolder m_folder;
    Work m_work;
    /// The work as it was when last loaded or saved.
    Work m_saved;
    /// Pairs of the two above.
    QList<QPair<Work, Work>> m_unsavedOfOthers;
    QString m_skippedFile;
    WorkFault m_skippedFault = WorkFault::Damaged;
    bool m_saving = false;
    bool m_failed = false;
    QTimer m_timer;
    QThreadPool m_pool;
};

} // namespace snake
