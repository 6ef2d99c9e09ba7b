#pragma once

#include "scopes.h"

#include <optional>

// Reads a program that parses, for the mistakes that beginners make.

namespace snake {

/// The first mistake that MakeCode would refuse too: an unknown name, a changed constant, a
/// function made twice, or a text where a call needs a number.
[[nodiscard]] std::optional<Diagnostic> findNameError(const SyntaxTree &tree, const Scopes &scopes);

/// In JavaScript, where a name need not be declared: what cannot be meant, and would do nothing
/// that a pupil could understand.
[[nodiscard]] std::optional<Diagnostic> findSureMistake(const SyntaxTree &tree,
                                                        const Scopes &scopes);

/// The first thing that is allowed but is probably not meant. The program still runs, unless
/// it is surely a decimal comma, which is no warning.
[[nodiscard]] std::optional<Diagnostic> findSlip(const SyntaxTree &tree, const Scopes &scopes,
                                                 Syntax syntax = Syntax::TypeScript);

} // namespace snake
