#pragma once

#include <windows.h>

namespace snake {

/// Puts this process, and those that it starts, in a Job that ends them with it. Each may commit
/// `memory` bytes; `limits` has any further ones.
[[nodiscard]] bool enterJob(std::size_t memory, JOBOBJECT_BASIC_LIMIT_INFORMATION limits);

/// Removes this process's privileges for good.
[[nodiscard]] bool dropPrivileges();

/// Makes this process untrusted for good, so that it may change nothing. The calling thread also
/// gets a restricted token that no file or device grants anything.
[[nodiscard]] bool dropAllAccess();

} // namespace snake
