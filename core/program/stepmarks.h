#pragma once

#include "syntaxtree.h"

namespace snake {

/// Puts a call `$$step(mark)` before each statement and into each round of each loop, without
/// changing what the program means. The board counts the calls as time, and knows by the last
/// mark where the program is. Where an item of a list is used, `$$at(list, index, mark)` reads it,
/// so that the board can warn of an index past the end.
[[nodiscard]] QString addStepMarks(const SyntaxTree &tree);

/// The source from a mark to the end of its line; nowhere for a negative mark.
[[nodiscard]] Span spanOfMark(const QString &source, int mark);

} // namespace snake
