#pragma once

#include <cstdint>

// What a child process gives up, and what happens when it crashes. Each system has a folder here.

namespace snake {

/// Call before the engine starts: ties this process's life to its parent's and watches for crashes.
void prepareProcess();

/// Lets all other work on the computer go first.
void lowerPriority();

/// Caps memory and takes away files, network and processes. Call once the engine has reserved
/// its address space, since the cap counts from there.
[[nodiscard]] bool confineProcess();
/// For a sketch: caps memory, and leaves no system calls but those for memory and the parent's
/// pipes.
[[nodiscard]] bool confineNativeCode();

/// If the engine dies, the last line sent names the cause and this step mark.
void reportMarkOnCrash(const volatile std::int32_t *mark);

/// The handler gets the address that was out of reach. It runs on a stack of its own, and must not
/// return.
void handleCrashes(void (*handler)(const void *address));

} // namespace snake
