#include "confinement.h"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>

namespace snake {
namespace {

constexpr rlim_t megabyte = 1024 * 1024;
constexpr rlim_t memoryCap = 512 * megabyte;

const volatile std::int32_t *currentMark = nullptr;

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

bool capMemory()
{
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmData:") {
    }
    rlim_t kilobytes = 0;
    if (!(status >> kilobytes))
        return false;
    const rlimit cap{kilobytes * 1024 + memoryCap, kilobytes * 1024 + memoryCap};
    return setrlimit(RLIMIT_DATA, &cap) == 0;
}

bool filterSystemCalls()
{
    constexpr std::array allowed{"brk",
                                 "clock_getres",
                                 "clock_gettime",
                                 "clock_nanosleep",
                                 "close",
                                 "exit",
                                 "exit_group",
                                 "futex",
                                 "getpid",
                                 "getrandom",
                                 "getrusage",
                                 "gettid",
                                 "gettimeofday",
                                 "lseek",
                                 "madvise",
                                 "membarrier",
                                 "mmap",
                                 "mprotect",
                                 "mremap",
                                 "munmap",
                                 "nanosleep",
                                 "poll",
                                 "ppoll",
                                 "pread64",
                                 "read",
                                 "restart_syscall",
                                 "rseq",
                                 "rt_sigaction",
                                 "rt_sigprocmask",
                                 "rt_sigreturn",
                                 "rt_sigsuspend",
                                 "sched_getaffinity",
                                 "sched_yield",
                                 "set_robust_list",
                                 "sigaltstack",
                                 "sysinfo",
                                 "write",
                                 "writev",
                                 "eventfd2"};

    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    if (!filter)
        return false;
    int failures = seccomp_attr_set(filter, SCMP_FLTATR_CTL_TSYNC, 1);
    for (const char *name : allowed)
        failures |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0);

    // Threads, and signals between them, are for the garbage collector and the compilers.
    // A filter cannot read clone3's flags; refusing it this way makes glibc fall back to clone.
    const scmp_arg_cmp isThread{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD};
    const scmp_arg_cmp isSelf{0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(getpid()), 0};
    failures |= seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(clone), 1, &isThread);
    failures |= seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(tgkill), 1, &isSelf);
    failures |= seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
    failures |= seccomp_load(filter);
    seccomp_release(filter);
    return failures == 0;
}

bool filterNativeSystemCalls()
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    if (!filter)
        return false;
    int failures = 0;
    for (const char *name : {"brk", "exit", "exit_group", "mmap", "mprotect", "mremap", "munmap",
                             "restart_syscall", "rt_sigprocmask", "rt_sigreturn"})
        failures |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0);
    const scmp_arg_cmp isInput{0, SCMP_CMP_EQ, STDIN_FILENO, 0};
    const scmp_arg_cmp isOutput{0, SCMP_CMP_EQ, STDOUT_FILENO, 0};
    failures |= seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(read), 1, &isInput);
    failures |= seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(write), 1, &isOutput);
    failures |= seccomp_load(filter);
    seccomp_release(filter);
    return failures == 0;
}

bool lowerLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    return setrlimit(resource, &limit) == 0;
}

ucontext_t callingContext;
void (*crashHandler)(const void *address) = nullptr;

} // namespace

void prepareProcess()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);

    struct sigaction action = {};
    action.sa_handler = reportCrash;
    for (const int signal : {SIGABRT, SIGBUS, SIGILL, SIGSEGV, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

void lowerPriority()
{
    constexpr int niceness = 10;
    [[maybe_unused]] const int reached = nice(niceness);
}

bool confineProcess()
{
    return capMemory() && filterSystemCalls();
}

void reportMarkOnCrash(const volatile std::int32_t *mark)
{
    currentMark = mark;
}

bool confineNativeCode()
{
    return capMemory() && lowerLimit(RLIMIT_FSIZE, 0) && lowerLimit(RLIMIT_NPROC, 0)
           && lowerLimit(RLIMIT_NOFILE, 0) && filterNativeSystemCalls();
}

std::span<std::byte> mapMemory(std::uintptr_t address, std::size_t size)
{
    void *wanted = reinterpret_cast<void *>(address); // NOLINT(performance-no-int-to-ptr)
    void *mapped = mmap(wanted, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return {static_cast<std::byte *>(mapped), mapped == wanted ? size : 0};
}

bool protectMemory(std::span<std::byte> range, Access access)
{
    const std::size_t intoPage = reinterpret_cast<std::uintptr_t>(range.data()) % getpagesize();
    const int flags = access == Access::None  ? PROT_NONE
                      : access == Access::Run ? PROT_READ | PROT_EXEC
                                              : PROT_READ | PROT_WRITE;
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

void handleCrashes(void (*handler)(const void *address))
{
    static std::array<std::byte, megabyte> handlerStack;
    const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
    sigaltstack(&stack, nullptr);

    crashHandler = handler;
    struct sigaction action = {};
    action.sa_sigaction = [](int, siginfo_t *info, void *) { crashHandler(info->si_addr); };
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

int runWithinLimits(const char *folder, char *const *command)
{
    constexpr int notStarted = 127;
    constexpr rlim_t processorSeconds = 10;

    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    prctl(PR_SET_PDEATHSIG, SIGTERM);

    const pid_t child = fork();
    if (child < 0)
        return notStarted;
    setpgid(child, child);
    if (child == 0) {
        sigprocmask(SIG_UNBLOCK, &awaited, nullptr);
        setenv("LC_ALL", "C", 1);
        setenv("TMPDIR", folder, 1);
        if (chdir(folder) == 0 && lowerLimit(RLIMIT_CORE, 0) && lowerLimit(RLIMIT_AS, memoryCap)
            && lowerLimit(RLIMIT_CPU, processorSeconds) && lowerLimit(RLIMIT_FSIZE, 32 * megabyte))
            execv(command[0], command);
        _exit(notStarted);
    }
    int status = 0;
    for (int signal = 0; waitpid(child, &status, WNOHANG) == 0;) {
        if (sigwait(&awaited, &signal) == 0 && signal == SIGTERM)
            kill(-child, SIGKILL);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

} // namespace snake
