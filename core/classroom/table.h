#pragma once

#include <QStringList>

namespace snake {

/// A CSV file, or cells copied from a spreadsheet.
struct Table
{
    /// Cells are trimmed, and empty rows are left out.
    QList<QStringList> rows;
    /// Every comma between cells has a space after it, as people type and programs do not.
    bool isTyped = false;

    /// Finds the separator by itself, unless a first line such as `sep=;` names it.
    [[nodiscard]] static Table parse(QString text);
};

} // namespace snake
