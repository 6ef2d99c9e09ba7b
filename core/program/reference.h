#pragma once

#include <QList>
#include <QString>

namespace snake {

/// A call that pupils are helped with.
struct ReferenceEntry
{
    /// Such as `led.plot`, with the lessons' name for an object. A list's members begin with `[].`,
    /// and those of a call's result with `().`.
    QString name;
    /// What follows the name when it is completed. `|` is where the cursor goes.
    QString ending;
    /// The arguments as they are shown.
    QString arguments;
    const char *explanationSource;

    /// One translated line.
    [[nodiscard]] QString explanation() const;
};

[[nodiscard]] const QList<ReferenceEntry> &referenceEntries(const QString &board = "microbit");

} // namespace snake
