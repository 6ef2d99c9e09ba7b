#pragma once

#include "diagnostic.h"

#include <optional>

namespace snake {

/// Looks, in a program that does not parse, for the slips that parsers report far from their
/// cause: look-alike signs, and quotes, comments and brackets without a partner.
[[nodiscard]] std::optional<Diagnostic> findTypo(const QString &source);

/// Whether a line that does not parse begins with a near miss for a keyword, such as `Let`.
[[nodiscard]] std::optional<Diagnostic> findMisspeltKeyword(const QString &source, int line);

/// The line of Python that a syntax error at `line` follows from, if there is one.
[[nodiscard]] std::optional<Span> findPython(const QString &source, int line);

/// Puts plain signs in place of the look-alikes that word processors and web pages bring, and drops
/// invisible ones. Quoted text and comments stay as they are. `before` is what precedes it on its
/// line.
[[nodiscard]] QString repairPasted(const QString &pasted, const QString &before);

} // namespace snake
