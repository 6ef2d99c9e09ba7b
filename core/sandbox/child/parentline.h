#pragma once

#include <string>

// The line to the parent process. docs/architecture.md describes the messages.

namespace snake {

/// Sends the reply, if there is one, and waits for the parent's next command. The process ends when
/// its parent has gone.
[[nodiscard]] std::string exchangeLines(const std::string &reply);

} // namespace snake
