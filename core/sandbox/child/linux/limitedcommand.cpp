#include "confinement.h"
#include "nativecode.h"
#include "resourcelimits.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

namespace snake {

int runWithinLimits(const char *folder, char *const *command)
{
    constexpr rlim_t largestFile = 32 * 1024 * 1024;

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
            && lowerLimit(RLIMIT_CPU, commandSeconds) && lowerLimit(RLIMIT_FSIZE, largestFile))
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
