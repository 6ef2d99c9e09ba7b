#pragma once

#include <QStringList>

namespace snake {

/// What a row of a class list says of the columns under it, in any of our languages.
struct NameHeadings
{
    static constexpr int mostColumns = 50;

    /// The columns that make up a name, in order. User names serve where there are no others.
    QList<int> names;
    /// Those of passwords, which must never be taken for names.
    QList<int> secrets;

    [[nodiscard]] static NameHeadings in(const QStringList &row);
    /// Whether the row is one of headings at all.
    explicit operator bool() const { return !names.isEmpty() || !secrets.isEmpty(); }
};

} // namespace snake
