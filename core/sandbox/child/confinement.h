#pragma once

#include <cstdint>

// What a child process gives up, and what happens when it crashes. Each system has a folder here.

namespace snake {

constexpr std::size_t memoryCap = 512 * 1024 * 1024;

/// Call before the engine starts: ties this process's life to its parent's and watches for crashes.
void prepareProcess();

/// Lets all other work on the computer go first.
void lowerPriority();

/// Caps memory and takes away files, network and processes. Call once the engine has reserved
/// its address space, since the cap counts from there.
[[nodiscard]] bool confineProcess();
/// For a sketch: caps memory, and leaves as little as the system allows beyond memory and the
/// parent's pipes.
[[nodiscard]] bool confineNativeCode();

/// If the engine dies, the last line sent names the cause and this step mark.
void reportMarkOnCrash(const volatile std::int32_t *mark);

/// The handler gets the address that was out of reach. It has room to run even if the stack is
/// full, and must not return.
void handleCrashes(void (*handler)(const void *address));

} // namespace snake
