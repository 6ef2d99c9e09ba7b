#pragma once

#include "workfolder.h"

namespace snake {

/// The folders that hold this computer's work: its own, and any that have been chosen because that
/// one failed. All are read together, so choosing a folder hides nobody's work. Calls block.
class WorkPlaces
{
public:
    struct Saved
    {
        /// As it was written.
        Work work;
        /// The chosen folder could not be written, so it is only in the computer's own.
        bool missedChosen = false;
    };

    /// Work is saved in `own` and in `chosen`, if there is one. `earlier` ones are only read.
    WorkPlaces(WorkFolder own, QString chosen = {}, QStringList earlier = {});

    /// With another folder chosen, or none.
    [[nodiscard]] WorkPlaces choosing(const QString &folder) const;
    [[nodiscard]] QString chosen() const { return m_chosen; }
    [[nodiscard]] QStringList earlier() const { return m_earlier; }
    /// The chosen folder, or else the computer's own.
    [[nodiscard]] WorkFolder current() const;
    /// The current one, or the computer's own while that is gone.
    [[nodiscard]] WorkFolder available() const;
    /// The current one is first.
    [[nodiscard]] QList<WorkFolder> all() const;
    [[nodiscard]] QStringList paths() const;

    [[nodiscard]] bool seemsWritable() const;
    /// As when a stick has been taken out.
    [[nodiscard]] bool isChosenGone() const;
    [[nodiscard]] QStringList knownNames() const;
    /// Where folders differ, the text that was saved last stays, and the others go into the
    /// history.
    [[nodiscard]] WorkFolder::Loaded load(const QStringList &names,
                                          const QStringList &pupils = {}) const;
    /// Like `WorkFolder::save`. It fails only if no folder takes the work.
    Result<Saved> save(Work work, const Work &base) const;

private:
    WorkFolder m_own;
    QString m_chosen;
    QStringList m_earlier;
};

} // namespace snake
