#pragma once

#include "diagnostic.h"

#include <optional>

namespace snake {

/// Looks, in a program that does not parse, for the slips that parsers report far from their
/// cause: look-alike signs, and quotes, comments and brackets without a partner.
[[nodiscard]] std::optional<Diagnostic> findTypo(const QString &source);

} // namespace snake
