#pragma once

#include "syntaxtree.h"

namespace snake::sketch {

/// The first of g++'s messages about a sketch, in our terms. The tree is that of the sketch in the
/// host's dialect, and the unit had no extras, so that the columns are the sketch's own.
[[nodiscard]] Diagnostic explainErrors(const QString &messages, const QString &source,
                                       const SyntaxTree &tree);

} // namespace snake::sketch
