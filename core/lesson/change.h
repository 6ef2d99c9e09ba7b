#pragma once

#include <QMap>
#include <QStringList>

namespace snake {

/// How one program became another, by lines of the new one, counted from 0.
/// A line that has only been indented differently is the same line.
struct Change
{
    QList<int> added;
    /// The lines that are gone, by the line that they stood above.
    QMap<int, QStringList> removed;

    [[nodiscard]] static Change between(const QString &before, const QString &after);
    [[nodiscard]] bool isEmpty() const { return added.isEmpty() && removed.isEmpty(); }
};

} // namespace snake
