#include "nativecode.h"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

namespace snake {

static ucontext_t callingContext;

std::span<std::byte> mapMemory(std::uintptr_t address, std::size_t size)
{
    void *wanted = reinterpret_cast<void *>(address); // NOLINT(performance-no-int-to-ptr)
    void *mapped = mmap(wanted, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return {static_cast<std::byte *>(mapped), mapped == wanted ? size : 0};
}

bool protectMemory(std::span<std::byte> range, Access access)
{
    const std::size_t intoPage = reinterpret_cast<std::uintptr_t>(range.data()) % getpagesize();
    const int flags = access == Access::Write ? PROT_READ | PROT_WRITE
                      : access == Access::Run ? PROT_READ | PROT_EXEC
                                              : PROT_NONE;
    return mprotect(range.data() - intoPage, range.size() + intoPage, flags) == 0;
}

void runOnStack(std::span<std::byte> stack, void (*function)())
{
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {stack.data(), 0, stack.size()};
    context.uc_link = &callingContext;
    makecontext(&context, function, 0);
    swapcontext(&callingContext, &context);
}

void leaveStack()
{
    setcontext(&callingContext);
    _exit(1);
}

} // namespace snake
