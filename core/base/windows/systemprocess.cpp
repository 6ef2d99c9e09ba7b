#include "systemprocess.h"

#include <QProcess>

#include <qt_windows.h>

#include <array>
#include <memory>
#include <vector>

namespace snake {
namespace {

/// Windows closes it when this process ends, however that happens.
HANDLE childrensJob()
{
    static HANDLE job = [] {
        HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    return job;
}

/// What must last until the process has been created.
struct Start
{
    STARTUPINFOEXW info{};
    std::vector<std::byte> attributes;
    std::array<HANDLE, 3> channels{};
    HANDLE job = childrensJob();
};

} // namespace

void inheritNoFiles(QProcess &process)
{
    constexpr DWORD_PTR jobList = 0x2000D; // PROC_THREAD_ATTRIBUTE_JOB_LIST, new in Windows 10.
    process.setCreateProcessArgumentsModifier([start = std::make_shared<Start>()](
                                                  QProcess::CreateProcessArguments *arguments) {
        const STARTUPINFOW &given = *arguments->startupInfo;
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
        start->attributes.resize(size);
        auto *list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(start->attributes.data());
        start->channels = {given.hStdInput, given.hStdOutput, given.hStdError};
        InitializeProcThreadAttributeList(list, 2, 0, &size);
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  start->channels.data(), sizeof start->channels, nullptr, nullptr);
        UpdateProcThreadAttribute(list, 0, jobList, &start->job, sizeof start->job, nullptr,
                                  nullptr);
        start->info = {given, list};
        start->info.StartupInfo.cb = sizeof start->info;
        arguments->startupInfo = &start->info.StartupInfo;
        // Even a console that is not shown is a process more.
        arguments->flags &= ~CREATE_NO_WINDOW;
        arguments->flags |= DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT;
    });
}

// QuickJS can take 13 s to reach the limit on steps, where JavaScriptCore takes under 2 s.
int engineSlowness()
{
    return 8;
}

void endWithItsChildren(QProcess &process)
{
    // They are in a Job of its own; see core/sandbox/child/windows/limitedcommand.cpp.
    process.kill();
    process.waitForFinished();
}

} // namespace snake
