#pragma once

#include "json.h"

// The line to the parent process. docs/architecture.md describes the messages.

namespace snake::channel {

/// Sends the reply, if there is one, and waits. The process ends when its parent has gone.
[[nodiscard]] json::Value awaitCommand(const std::string &reply = {});

} // namespace snake::channel
