#include "memory.h"

#include "clock.h"
#include "nativecode.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <unordered_map>
#include <vector>

namespace snake::memory {
namespace {

constexpr std::size_t megabyte = 1024 * 1024;
constexpr std::size_t imageSize = 4 * megabyte;
constexpr std::size_t heapSize = 3 * megabyte;
constexpr std::size_t guardSize = megabyte;
constexpr std::size_t stackSize = 8 * megabyte;
constexpr std::size_t wholeSize = imageSize + heapSize + guardSize + stackSize;

/// Fixed, so that a sketch that prints an address still runs the same every time.
constexpr std::uintptr_t firstAddress = 0x10'0000'0000;
/// The same as -fasan-shadow-offset in core/program/sketch/toolchain.cpp.
constexpr std::uintptr_t shadowOffset = 0x1'0000'0000;
constexpr std::size_t granule = 8;
/// A shadow byte is this, 0 if its whole granule may be used, or how many of its bytes may.
constexpr signed char gap = -1;
constexpr std::size_t smallestGap = 16;

Bytes whole;
signed char *shadow = nullptr;

/// At first all of it, so that the first `reset` fences it all.
std::size_t heapUsed = heapSize;
std::unordered_map<void *, std::size_t> blockSizes;
/// By the logarithm of their padded size.
std::array<std::vector<std::byte *>, 32> freeBlocks;

std::size_t offsetOf(const void *address)
{
    return reinterpret_cast<std::uintptr_t>(address) - firstAddress;
}

std::size_t paddedSizeFor(std::size_t size)
{
    return std::bit_ceil(size + smallestGap);
}

std::size_t sizeOf(void *block)
{
    const auto found = blockSizes.find(block);
    if (found == blockSizes.end())
        clock::fail("bad-address");
    return found->second;
}

} // namespace

bool reserve()
{
    whole = mapMemory(firstAddress, wholeSize);
    const Bytes shadowBytes = mapMemory(shadowOffset + firstAddress / granule, wholeSize / granule);
    shadow = reinterpret_cast<signed char *>(shadowBytes.data());
    return !whole.empty() && !shadowBytes.empty();
}

Bytes image()
{
    return whole.first(imageSize);
}

Bytes stack()
{
    return whole.last(stackSize);
}

Bytes usedHeap()
{
    return whole.subspan(imageSize, heapUsed);
}

bool isJustBelowStack(const void *address)
{
    return offsetOf(address) - imageSize - heapSize < guardSize;
}

void reset()
{
    if (!protectMemory(whole.subspan(imageSize + heapSize, guardSize), Access::BelowStack))
        std::abort();
    fence(image().data(), imageSize, imageSize);
    fence(stack().data(), stackSize, stackSize);
    fence(usedHeap().data(), 0, heapUsed);
    heapUsed = smallestGap;
    blockSizes.clear();
    freeBlocks = {};
}

void check(const void *address, std::size_t size)
{
    if (size == 0)
        return;
    const std::size_t first = offsetOf(address);
    if (first >= wholeSize)
        clock::fail("bad-address");
    if (size > wholeSize - first)
        clock::fail("outside-array");
    const std::size_t last = first + size - 1;
    const signed char usable = shadow[last / granule];
    if ((usable != 0 && int(last % granule) >= usable)
        || std::any_of(shadow + first / granule, shadow + last / granule, std::identity()))
        clock::fail("outside-array");
}

template <std::size_t size>
void checkAccess(const void *address)
{
    const std::size_t offset = offsetOf(address);
    if (size <= granule && offset < wholeSize) {
        const signed char usable = shadow[offset / granule];
        if (usable == 0 || int(offset % granule + size) <= usable)
            return;
    }
    check(address, size);
}

template void checkAccess<1>(const void *);
template void checkAccess<2>(const void *);
template void checkAccess<4>(const void *);
template void checkAccess<8>(const void *);
template void checkAccess<16>(const void *);

const char *checked(const char *text)
{
    check(text, 1);
    check(text, std::strlen(text) + 1);
    return text;
}

void fence(const void *address, std::size_t size, std::size_t paddedSize)
{
    signed char *first = shadow + offsetOf(address) / granule;
    std::fill(first, first + size / granule, 0);
    std::fill(first + size / granule, first + paddedSize / granule, gap);
    if (size % granule != 0)
        first[size / granule] = static_cast<signed char>(size % granule);
}

void *allocate(std::size_t size)
{
    if (size > heapSize)
        clock::fail("memory");
    const std::size_t paddedSize = paddedSizeFor(size);
    std::vector<std::byte *> &spare = freeBlocks[std::countr_zero(paddedSize)];
    if (spare.empty()) {
        if (paddedSize > heapSize - heapUsed)
            clock::fail("memory");
        spare.push_back(whole.data() + imageSize + heapUsed);
        heapUsed += paddedSize;
    }
    std::byte *block = spare.back();
    spare.pop_back();
    blockSizes[block] = size;
    fence(block, size, paddedSize);
    return std::memset(block, 0, paddedSize);
}

void *reallocate(void *block, std::size_t size)
{
    void *moved = allocate(size);
    if (block)
        std::memcpy(moved, block, std::min(size, sizeOf(block)));
    release(block);
    return moved;
}

void release(void *block)
{
    if (!block)
        return;
    const std::size_t paddedSize = paddedSizeFor(sizeOf(block));
    blockSizes.erase(block);
    fence(block, 0, paddedSize);
    freeBlocks[std::countr_zero(paddedSize)].push_back(static_cast<std::byte *>(block));
}

} // namespace snake::memory
