#pragma once

#include "rewriter.h"

namespace snake::sketch {

/// Lets the board read the local variables and the fields of structs. Call after `addSketchMarks`.
void addWatches(const SyntaxTree &tree, Rewriter &rewriter);

/// C++ for after the sketch: names for the values of its enums.
[[nodiscard]] QString enumNames(const SyntaxTree &tree);
/// Statements that describe its global variables.
[[nodiscard]] QString showGlobals(const SyntaxTree &tree);

} // namespace snake::sketch
