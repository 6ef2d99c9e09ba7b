#pragma once

#include "event.h"

namespace snake {

/// One of a program's variables, with its value as text.
struct Variable
{
    QString name;
    bool local = false;
    /// For a list, its first items; otherwise the one value.
    QStringList values;
    /// Only for a list.
    std::optional<qint64> length;

    /// The indexes of the values that are new since `earlier`. Items that have only moved along,
    /// as after `unshift`, are not.
    [[nodiscard]] QList<int> changesSince(const Variable &earlier) const;
    bool operator==(const Variable &) const = default;
};

/// What last changed a cell.
struct Writer
{
    /// 0 if nothing has.
    int line = 0;
    qint64 step = 0;
    Millis time = 0;

    bool operator==(const Writer &) const = default;
};

/// The inside of a run at one instant.
struct Moment
{
    Millis time = 0;
    /// How many statements have begun.
    qint64 step = 0;
    /// Whether it stands before statement number `step`; otherwise it is waiting, or has ended.
    bool held = false;
    /// That statement's line, or the one that it waits in; 0 for none.
    int line = 0;
    /// As it is, half drawn or not.
    Frame frame;
    QList<Variable> variables;
    /// Row by row.
    QList<Writer> writers;

    bool operator==(const Moment &) const = default;
};

} // namespace snake
