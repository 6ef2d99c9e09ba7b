#pragma once

#include "roster.h"

namespace snake {

/// This computer's own copy of a class's list, from which a lost one can be restored. Calls block.
class RosterCopy
{
public:
    RosterCopy(QString dataFolder, QString classFolder);

    /// The teacher's copy, or else the one that this computer got by joining the class.
    [[nodiscard]] std::optional<Roster> load() const;
    /// The list of a deleted class removes the copy.
    [[nodiscard]] std::optional<Error> save(const Roster &roster) const;

private:
    [[nodiscard]] QString path() const;

    QString m_dataFolder;
    QString m_classFolder;
};

} // namespace snake
