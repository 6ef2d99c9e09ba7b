#pragma once

#include "rewriter.h"

namespace snake::sketch {

/// Puts a step mark before each statement and into each round of each loop, without changing what
/// the sketch means. The marks are those of stepmarks.h. Each function also tells the board when
/// it is entered and left.
void addSketchMarks(const SyntaxTree &tree, Rewriter &rewriter);

/// Whether it may have a loop that gets no mark, such as one in a macro.
[[nodiscard]] bool mayHideLoops(const SyntaxTree &tree);

/// Whether the node is in a function whose calls the board is told of.
[[nodiscard]] bool isInTrackedFunction(const SyntaxTree &tree, const Node &node);

} // namespace snake::sketch
