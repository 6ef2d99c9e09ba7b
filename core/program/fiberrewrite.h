#pragma once

#include "syntaxtree.h"

namespace snake {

/// Rewrites plain JavaScript so that any call can block its fiber, as on a micro:bit: functions
/// become generators, and `f()` becomes `yield f()`, or `$$settle(f())` where no `yield` is
/// allowed. core/sandbox/microbit/fibers.ts runs the result.
[[nodiscard]] QString rewriteForFibers(const SyntaxTree &tree);

} // namespace snake
