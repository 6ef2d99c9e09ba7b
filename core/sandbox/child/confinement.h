#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// Every Linux-only call of the sandbox is behind these functions.

namespace snake {

/// Call before the engine starts: ties this process's life to its parent's and watches for crashes.
void prepareProcess();

/// Lets all other work on the computer go first.
void lowerPriority();

/// Caps memory and takes away files, network and processes. Call once the engine has reserved
/// its address space, since the cap counts from there.
[[nodiscard]] bool confineProcess();

/// If the engine dies, the last line sent names the cause and this step mark.
void reportMarkOnCrash(const volatile std::int32_t *mark);

// For native code: an Arduino sketch, and its compiler.

/// Caps memory, and leaves no system calls but those for memory and the parent's two pipes.
[[nodiscard]] bool confineNativeCode();

/// Zeroed, writable memory at exactly this address; empty if that is taken.
[[nodiscard]] std::span<std::byte> mapMemory(std::uintptr_t address, std::size_t size);

enum class Access { None, Run, Write };
/// Applies to every page that the range touches.
[[nodiscard]] bool protectMemory(std::span<std::byte> range, Access access);

/// Returns when `function` calls `leaveStack`, which unwinds nothing.
void runOnStack(std::span<std::byte> stack, void (*function)());
[[noreturn]] void leaveStack();

/// The handler gets the address that was out of reach. It runs on a stack of its own, and must not
/// return.
void handleCrashes(void (*handler)(const void *address));

/// Runs a command in a folder, with limits on time, memory and file size, and gives its exit
/// status. The command and its own children end when this process is asked to.
[[nodiscard]] int runWithinLimits(const char *folder, char *const *command);

} // namespace snake
