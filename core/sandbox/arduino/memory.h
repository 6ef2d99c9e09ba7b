#pragma once

#include <cstddef>
#include <span>

// All that a sketch may touch: its image, its heap and its stack. The compiler leaves gaps round
// every variable and asks before each access (-fsanitize=kernel-address); a byte of "shadow" for
// every eight says which are gaps.

namespace snake::memory {

using Bytes = std::span<std::byte>;

[[nodiscard]] bool reserve();
[[nodiscard]] Bytes image();
[[nodiscard]] Bytes stack();
/// The part of the heap that has been handed out.
[[nodiscard]] Bytes usedHeap();
[[nodiscard]] bool isJustBelowStack(const void *address);

/// Empties the heap, and forgets every gap.
void reset();

/// Ends the run unless all of the range is the sketch's to use.
void check(const void *address, std::size_t size);
/// Likewise for a text and its closing zero.
const char *checked(const char *text);
/// Of `paddedSize` bytes, only the first `size` may be used.
void fence(const void *address, std::size_t size, std::size_t paddedSize);

/// Zeroed. Ends the run when the heap is full.
[[nodiscard]] void *allocate(std::size_t size);
[[nodiscard]] void *reallocate(void *block, std::size_t size);
void release(void *block);

/// `check` for the compiler's calls, with a quick way out for the usual case.
template <std::size_t size>
void checkAccess(const void *address);

} // namespace snake::memory
