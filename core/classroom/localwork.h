#pragma once

#include "roster.h"
#include "workplaces.h"

namespace snake {

/// The work that this computer holds for pupils of classes. Calls block.
class LocalWork
{
public:
    explicit LocalWork(const WorkPlaces &places);

    /// As it is on the disk now.
    [[nodiscard]] QList<Work> copies();
    /// Removes the work of deleted pupils. A partner keeps what they did together.
    void dropDeleted(const Roster &roster);

private:
    void dropDeleted(SharedFiles<Work> &files, const Roster &roster) const;

    WorkPlaces m_places;
    /// One for each place.
    QList<SharedFiles<Work>> m_files;
};

} // namespace snake
