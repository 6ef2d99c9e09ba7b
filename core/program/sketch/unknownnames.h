#pragma once

#include "syntaxtree.h"

// Why the compiler does not know a name: a slip, a missing line, or something that we lack.

namespace snake::sketch {

[[nodiscard]] Diagnostic explainUnknownName(const SyntaxTree &tree, const QString &name, Span span);
[[nodiscard]] Diagnostic explainUnknownMember(const SyntaxTree &tree, const QString &owner,
                                              const QString &member, Span span);
[[nodiscard]] Diagnostic explainUnknownHeader(const QString &header, Span span);

} // namespace snake::sketch
