#pragma once

#include "rewriter.h"

namespace snake::sketch {

/// As the Arduino IDE does, declares before the first function every function that the sketch has
/// not declared itself. All lines and columns stay as they are.
void addPrototypes(const SyntaxTree &tree, Rewriter &rewriter);

} // namespace snake::sketch
