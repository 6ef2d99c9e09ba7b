#pragma once

#include <string_view>

namespace snake {

/// Sends the fault with the step mark, and ends the process. Safe while it is crashing.
[[noreturn]] void endWithFault(std::string_view fault);

} // namespace snake
