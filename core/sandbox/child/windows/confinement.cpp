#include "confinement.h"

#include "rights.h"

#include <psapi.h>

namespace snake {

void lowerPriority()
{
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
}

bool confineProcess()
{
    PROCESS_MEMORY_COUNTERS used{};
    return GetProcessMemoryInfo(GetCurrentProcess(), &used, sizeof used)
           && enterJob(used.PagefileUsage + memoryCap,
                       {.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS, .ActiveProcessLimit = 1})
           && dropPrivileges() && dropAllAccess();
}

bool confineNativeCode()
{
    return confineProcess();
}

} // namespace snake
