#pragma once

#include "roster.h"
#include "workfolder.h"

namespace snake {

/// The work that this computer holds for pupils of classes. Calls block.
class LocalWork
{
public:
    explicit LocalWork(const WorkFolder &folder);

    /// As it is on the disk now.
    [[nodiscard]] QList<Work> copies();
    /// Removes the work of deleted pupils. A partner keeps what they did together.
    void dropDeleted(const Roster &roster);

private:
    WorkFolder m_folder;
    SharedFiles<Work> m_files;
};

} // namespace snake
