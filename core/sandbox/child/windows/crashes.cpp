#include "confinement.h"
#include "lastwords.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <csignal>
#include <cstdio>
#include <new>
#include <tuple>

namespace snake {
namespace {

void (*crashHandler)(const void *address) = nullptr;

/// Makes the thread go on in the handler. Nothing is unwound: a sketch has no tables for that.
LONG WINAPI turnToHandler(EXCEPTION_POINTERS *crash)
{
    const EXCEPTION_RECORD &record = *crash->ExceptionRecord;
    const bool hasAddress = record.ExceptionCode == EXCEPTION_ACCESS_VIOLATION
                            || record.ExceptionCode == EXCEPTION_GUARD_PAGE;
    const bool isError = (record.ExceptionCode & ERROR_SEVERITY_ERROR) == ERROR_SEVERITY_ERROR;
    if (!hasAddress && !isError && record.ExceptionCode != EXCEPTION_BREAKPOINT)
        return EXCEPTION_CONTINUE_SEARCH;

    // A function begins 8 bytes off a multiple of 16, and may write in the 32 bytes above that.
    constexpr DWORD64 leftAlone = 256 + 8;
    CONTEXT &registers = *crash->ContextRecord;
    registers.Rsp = (registers.Rsp & ~DWORD64(15)) - leftAlone;
    registers.Rcx = hasAddress ? record.ExceptionInformation[1] : 0;
    registers.Rip = reinterpret_cast<DWORD64>(crashHandler);
    return EXCEPTION_CONTINUE_EXECUTION;
}

} // namespace

// The parent's own Job ends this process with it; see core/base/windows/systemprocess.cpp.
void prepareProcess()
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS *) -> LONG { endWithFault("crashed"); });
    std::ignore = std::signal(SIGABRT, [](int) { endWithFault("crashed"); });
    std::set_new_handler([] { endWithFault("memory"); });
}

void handleCrashes(void (*handler)(const void *address))
{
    crashHandler = handler;
    AddVectoredExceptionHandler(1, turnToHandler);
}

} // namespace snake
