#pragma once

#include "board.h"

// What an editor needs to know about code that is being typed, and so seldom parses.

namespace snake {

constexpr int indentWidth = 4;

/// The indentation of a new line that is broken off after `lineBefore`.
[[nodiscard]] QString indentationAfter(const QString &lineBefore);

/// The offset of the partner of the bracket at `offset`; -1 if it is no bracket or has none.
[[nodiscard]] int matchingBracket(const QString &source, int offset);

/// One way to finish the name that is being typed.
struct Completion
{
    QString label;
    QString explanation;
    /// Goes in place of the last `typed` characters. `|` is where the cursor goes.
    QString text;
    int typed = 0;
};

/// For what stands just before the cursor.
[[nodiscard]] QList<Completion> completionsAt(const QString &source, int cursor,
                                              const Board &board);
[[nodiscard]] inline QList<Completion> completionsAt(const QString &source, int cursor,
                                                     const QString &board = {})
{
    return completionsAt(source, cursor, boardCalled(board));
}

} // namespace snake
