#pragma once

#include "shim/host.h"

#include <string>
#include <vector>

// The sketch's calls and variables. It describes them itself, through shim/marks.h.

namespace snake::variables {

/// A variable, with its value or its first items as text.
struct Description
{
    std::string name;
    bool isLocal;
    /// -1 for anything but an array.
    int length;
    std::vector<std::string> values;
};

void reset(snake_school::Action showGlobals);
/// How many of the sketch's functions are running.
[[nodiscard]] std::size_t callDepth();

[[nodiscard]] const std::vector<Description> &describe();
[[nodiscard]] bool isDescribing();
/// Ends the describing early, when a variable turns out to be garbage.
[[noreturn]] void giveUp();

} // namespace snake::variables
