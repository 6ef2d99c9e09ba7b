#include "confinement.h"
#include "nativecode.h"
#include "rights.h"

#include <cstdio>
#include <string>

namespace snake {

int runWithinLimits(const char *folder, char *const *command)
{
    constexpr LONGLONG ticksASecond = 10'000'000;
    constexpr DWORD mostProcesses = 8;

    // No word has a quotation mark, or ends in a backslash.
    std::string line;
    for (char *const *word = command; *word; ++word)
        line += '"' + std::string(*word) + "\" ";
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    STARTUPINFOA start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!enterJob(memoryCap, {.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
                              .ActiveProcessLimit = mostProcesses})
        || !dropPrivileges()
        || !CreateProcessA(command[0], line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                           nullptr, folder, &start, &child))
        return notStarted;

    // A Job's own limit on time would end the compiler with no word of why.
    constexpr DWORD lookEveryMs = 200;
    while (WaitForSingleObject(child.hProcess, lookEveryMs) == WAIT_TIMEOUT) {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
        QueryInformationJobObject(nullptr, JobObjectBasicAccountingInformation, &used, sizeof used,
                                  nullptr);
        if (used.TotalUserTime.QuadPart > commandSeconds * ticksASecond) {
            std::fputs("CPU time limit exceeded\n", stderr);
            return 1;
        }
    }
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return int(status);
}

} // namespace snake
