#pragma once

#include "roster.h"

namespace snake {

/// The class that this computer has joined: `joined.json` in the data folder. It holds the class
/// list too, so that names can be picked while the folder is out of reach. Calls block.
struct Membership
{
    QString folder;
    Roster roster;

    [[nodiscard]] static std::optional<Membership> load(const QString &dataFolder);
    [[nodiscard]] std::optional<Error> save(const QString &dataFolder) const;
    static bool forget(const QString &dataFolder);
};

} // namespace snake
