#include "confinement.h"
#include "lastwords.h"
#include "resourcelimits.h"

#include <sys/mman.h>
#include <sys/prctl.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace snake {
namespace {

void (*crashHandler)(const void *address) = nullptr;

/// The engine aborts when an allocation fails, so a crash with little memory left is that.
void reportCrash(int /*signal*/)
{
    const bool outOfMemory =
        errno == ENOMEM
        || mmap(nullptr, memoryCap / 2, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
               == MAP_FAILED;
    endWithFault(outOfMemory ? "memory" : "crashed");
}

} // namespace

void prepareProcess()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    lowerLimit(RLIMIT_CORE, 0);

    struct sigaction action = {};
    action.sa_handler = reportCrash;
    for (const int signal : {SIGABRT, SIGBUS, SIGILL, SIGSEGV, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

void handleCrashes(void (*handler)(const void *address))
{
    static std::array<std::byte, 1024 * 1024> handlerStack;
    const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
    sigaltstack(&stack, nullptr);

    crashHandler = handler;
    struct sigaction action = {};
    action.sa_sigaction = [](int, siginfo_t *info, void *) { crashHandler(info->si_addr); };
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

} // namespace snake
