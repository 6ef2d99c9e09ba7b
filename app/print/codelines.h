#pragma once

#include <QTextCursor>
#include <QTextLayout>

// Programs as they are printed: numbered, and in colours for white paper.

namespace snake {

/// A line of a listing on paper.
struct CodeLine
{
    enum class Kind { Kept, Added, Removed, Gap };

    Kind kind = Kind::Kept;
    /// From 1; 0 for a line that is not in the program.
    int number = 0;
    QString text;
    QList<QTextLayout::FormatRange> colours;
};

[[nodiscard]] QList<CodeLine> allLines(const QString &program);
/// The lines that came and went, with a little of the program round them.
[[nodiscard]] QList<CodeLine> changedLines(const QString &before, const QString &after);

/// One paragraph a line, starting with the cursor's.
void insertCode(QTextCursor cursor, const QList<CodeLine> &lines, int pixels);

} // namespace snake
