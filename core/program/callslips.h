#pragma once

#include "scopes.h"

#include <optional>

namespace snake {

/// A function with `()` too many or too few, in JavaScript that runs all the same, so that the
/// engine says nothing of the cause.
[[nodiscard]] std::optional<Diagnostic> findCallSlip(const SyntaxTree &tree, const Scopes &scopes);

} // namespace snake
