#pragma once

#include <cstdint>
#include <span>

// What the system must do for native code: an Arduino sketch's memory and stack, and its compiler.

namespace snake {

/// Zeroed, writable memory at exactly this address; empty if that is taken.
[[nodiscard]] std::span<std::byte> mapMemory(std::uintptr_t address, std::size_t size);

/// `BelowStack` catches the first touch from above, and must then be given again.
enum class Access { None, BelowStack, Run, Write };
/// Applies to every page that the range touches.
[[nodiscard]] bool protectMemory(std::span<std::byte> range, Access access);

/// Returns when `function` calls `leaveStack`, which unwinds nothing.
void runOnStack(std::span<std::byte> stack, void (*function)());
[[noreturn]] void leaveStack();

constexpr int commandSeconds = 10;
constexpr int notStarted = 127;
/// Runs a command in a folder, with limits on processor time and memory, and gives its exit
/// status. The command and its own children end when this process is asked to.
[[nodiscard]] int runWithinLimits(const char *folder, char *const *command);

} // namespace snake
