#include "nativecode.h"

#include <windows.h>

#include <array>
#include <utility>

namespace snake {
namespace {

constexpr std::size_t pageSize = 4096;

/// For GCC's own setjmp, which unlike the C library's does not unwind.
std::array<void *, 5> callingContext;

bool protect(std::span<std::byte> range, DWORD flags)
{
    DWORD before = 0;
    return VirtualProtect(range.data(), range.size(), flags, &before);
}

/// The ends of a thread's stack as Windows keeps them. Its functions probe from there.
struct StackEnds
{
    void *base;
    void *limit;
    void *reserved;
};

StackEnds exchangeStackEnds(const StackEnds &ends)
{
    // The places in the thread's environment block on x86-64.
    void **block = nullptr;
    asm("movq %%gs:0x30, %0" : "=r"(block));
    return {std::exchange(block[0x08 / sizeof *block], ends.base),
            std::exchange(block[0x10 / sizeof *block], ends.limit),
            std::exchange(block[0x1478 / sizeof *block], ends.reserved)};
}

[[noreturn, gnu::noinline]] void switchStack(std::byte *top, void (*function)())
{
    asm volatile("leaq -64(%0), %%rsp; call *%1" : : "r"(top), "r"(function) : "memory");
    leaveStack();
}

} // namespace

std::span<std::byte> mapMemory(std::uintptr_t address, std::size_t size)
{
    void *wanted = reinterpret_cast<void *>(address); // NOLINT(performance-no-int-to-ptr)
    void *mapped = VirtualAlloc(wanted, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    return {static_cast<std::byte *>(mapped), mapped == wanted ? size : 0};
}

bool protectMemory(std::span<std::byte> range, Access access)
{
    // Windows tells of a crash on the stack that crashed, so the rest must be there to write on.
    if (access == Access::BelowStack)
        return protect(range.last(pageSize), PAGE_READWRITE | PAGE_GUARD);
    return protect(range, access == Access::Write ? PAGE_READWRITE
                          : access == Access::Run ? PAGE_EXECUTE_READ
                                                  : PAGE_NOACCESS);
}

// A fiber cannot be given its stack, and a sketch's must lie where its shadow says.
void runOnStack(std::span<std::byte> stack, void (*function)())
{
    static StackEnds own;
    std::byte *top = stack.data() + stack.size();
    own = exchangeStackEnds({top, stack.data(), stack.data()});
    if (__builtin_setjmp(callingContext.data()) == 0)
        switchStack(top, function);
    exchangeStackEnds(own);
}

[[gnu::noinline]] void leaveStack()
{
    __builtin_longjmp(callingContext.data(), 1);
}

} // namespace snake
