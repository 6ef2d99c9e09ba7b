#include "confinement.h"

#include "resourcelimits.h"

#include <sched.h>
#include <seccomp.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <optional>

namespace snake {
namespace {

bool capMemory()
{
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmData:") {
    }
    rlim_t kilobytes = 0;
    return status >> kilobytes && lowerLimit(RLIMIT_DATA, kilobytes * 1024 + memoryCap);
}

/// What becomes of a system call, always or when its first argument meets a condition.
struct Rule
{
    const char *call;
    std::optional<scmp_arg_cmp> condition;
    std::uint32_t action = SCMP_ACT_ALLOW;
};

scmp_arg_cmp firstArgumentIs(int value)
{
    return {.arg = 0, .op = SCMP_CMP_EQ, .datum_a = static_cast<scmp_datum_t>(value)};
}

/// Refuses every call but these, and those that any process needs for its memory and its end.
bool filterSystemCalls(std::initializer_list<const char *> allowed,
                       std::initializer_list<Rule> rules)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    if (!filter)
        return false;
    int failures = seccomp_attr_set(filter, SCMP_FLTATR_CTL_TSYNC, 1);
    const auto add = [&](const Rule &rule) {
        failures |= seccomp_rule_add_array(
            filter, rule.action, seccomp_syscall_resolve_name(rule.call), rule.condition ? 1 : 0,
            rule.condition ? &*rule.condition : nullptr);
    };
    for (const char *call : {"brk", "exit", "exit_group", "mmap", "mprotect", "mremap", "munmap",
                             "restart_syscall", "rt_sigprocmask", "rt_sigreturn"})
        add({call});
    for (const char *call : allowed)
        add({call});
    std::ranges::for_each(rules, add);
    failures |= seccomp_load(filter);
    seccomp_release(filter);
    return failures == 0;
}

} // namespace

void lowerPriority()
{
    constexpr int niceness = 10;
    [[maybe_unused]] const int reached = nice(niceness);
}

bool confineProcess()
{
    // clang-format off
    const auto allowed = {
        "clock_getres", "clock_gettime", "clock_nanosleep", "gettimeofday", "nanosleep",
        "close", "eventfd2", "lseek", "poll", "ppoll", "pread64", "read", "write", "writev",
        "futex", "membarrier", "rseq", "sched_getaffinity", "sched_yield", "set_robust_list",
        "rt_sigaction", "rt_sigsuspend", "sigaltstack",
        "getpid", "getrandom", "getrusage", "gettid", "madvise", "sysinfo"};
    // clang-format on
    // Threads, and signals between them, are for the garbage collector and the compilers.
    // A filter cannot read clone3's flags; refusing it this way makes glibc fall back to clone.
    const scmp_arg_cmp isThread{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD};
    return capMemory()
           && filterSystemCalls(allowed, {{"clone", isThread},
                                          {"tgkill", firstArgumentIs(getpid())},
                                          {.call = "clone3", .action = SCMP_ACT_ERRNO(ENOSYS)}});
}

bool confineNativeCode()
{
    return capMemory() && lowerLimit(RLIMIT_FSIZE, 0) && lowerLimit(RLIMIT_NPROC, 0)
           && lowerLimit(RLIMIT_NOFILE, 0)
           && filterSystemCalls({}, {{"read", firstArgumentIs(STDIN_FILENO)},
                                     {"write", firstArgumentIs(STDOUT_FILENO)}});
}

} // namespace snake
