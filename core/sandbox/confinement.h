#pragma once

#include <cstdint>

// Every Linux-only call of the sandbox is behind these functions.

namespace snake {

/// Call before the engine starts: ties this process's life to its parent's and watches for crashes.
void prepareProcess();

/// Caps memory and takes away files, network and processes. Call once the engine has reserved
/// its address space, since the cap counts from there.
[[nodiscard]] bool confineProcess();

/// If the engine dies, the last line sent names the cause and this step mark.
void reportMarkOnCrash(const volatile std::int32_t *mark);

} // namespace snake
