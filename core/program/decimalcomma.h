#pragma once

#include "syntaxtree.h"

// Five of our six languages write 0.95 as 0,95, and in code that is often valid.

namespace snake {

/// In a program that parses. `DecimalComma` where the digits after it would be thrown away, as in
/// `wait = wait * 0,95`; the warning `LikelyDecimalComma` where they become an argument or an item.
[[nodiscard]] std::optional<Diagnostic> findDecimalComma(const SyntaxTree &tree);
/// Whether a syntax error at that place is one, as in `let factor = 0,95`.
[[nodiscard]] std::optional<Diagnostic> decimalCommaAt(const QString &source, Span error);
/// As a warning, if `node` has digits on both sides of a comma.
[[nodiscard]] std::optional<Diagnostic> decimalCommaIn(const SyntaxTree &tree, const Node &node);

} // namespace snake
