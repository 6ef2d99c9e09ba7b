#pragma once

#include "shim/host.h"

#include <string>

// The sketch's calls and variables. It describes them itself, through shim/marks.h.

namespace snake::variables {

void reset(snake_school::Action showGlobals);
/// How many of the sketch's functions are running.
[[nodiscard]] std::size_t callDepth();

/// The items of a JSON list.
[[nodiscard]] std::string describe();
[[nodiscard]] bool isDescribing();
/// Ends the describing early, when a variable turns out to be garbage.
[[noreturn]] void giveUp();

} // namespace snake::variables
