#include "confinement.h"
#include "resourcelimits.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

namespace snake {
namespace {

const volatile std::int32_t *currentMark = nullptr;
void (*crashHandler)(const void *address) = nullptr;

void writeRaw(std::string_view text)
{
    [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
}

/// The engine aborts when an allocation fails, so a crash with little memory left is that.
void reportCrash(int /*signal*/)
{
    const bool outOfMemory =
        errno == ENOMEM
        || mmap(nullptr, memoryCap / 2, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
               == MAP_FAILED;
    std::array<char, 16> digits{};
    const int mark = currentMark ? *currentMark : -1;
    const char *end = std::to_chars(digits.begin(), digits.end(), mark).ptr;
    writeRaw(outOfMemory ? R"({"events":[{"fault":"memory","mark":)"
                         : R"({"events":[{"fault":"crashed","mark":)");
    writeRaw({digits.data(), end});
    writeRaw("}]}\n");
    _exit(1);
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

void reportMarkOnCrash(const volatile std::int32_t *mark)
{
    currentMark = mark;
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
