#pragma once

#include "syntaxtree.h"

#include <optional>

namespace snake::sketch {

/// The first thing that C++ allows but is probably not meant. The sketch still runs.
[[nodiscard]] std::optional<Diagnostic> findSketchSlip(const SyntaxTree &tree);

} // namespace snake::sketch
