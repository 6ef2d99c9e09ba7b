#pragma once

#include <string_view>

// Finds the edges of an expression in JavaScript that is known to be valid. A bracket inside a
// comment or a regular expression can mislead it, which only spoils a quotation.

namespace snake::expressions {

/// Where the chain of names, calls and indices begins that ends before `end`.
[[nodiscard]] std::size_t chainStart(std::string_view source, std::size_t end);
/// The end of the `.name`, `[index]` or `(arguments)` that begins at `start`.
[[nodiscard]] std::size_t linkEnd(std::string_view source, std::size_t start);
/// The end of the value that begins at `start`.
[[nodiscard]] std::size_t valueEnd(std::string_view source, std::size_t start);
/// The `.name` or `[index]` that is given a value by the assignment around `offset`; or npos.
[[nodiscard]] std::size_t assignedLink(std::string_view source, std::size_t offset,
                                       std::string_view name);

} // namespace snake::expressions
