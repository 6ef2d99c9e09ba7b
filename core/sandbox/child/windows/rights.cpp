#include "rights.h"

#include <memory>
#include <vector>

namespace snake {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle ownToken()
{
    HANDLE token = nullptr;
    OpenProcessToken(GetCurrentProcess(),
                     TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_ADJUST_DEFAULT | TOKEN_ADJUST_PRIVILEGES,
                     &token);
    return {token, CloseHandle};
}

bool makeUntrusted(HANDLE token)
{
    SID untrusted{
        SID_REVISION, 1, {SECURITY_MANDATORY_LABEL_AUTHORITY}, {SECURITY_MANDATORY_UNTRUSTED_RID}};
    TOKEN_MANDATORY_LABEL label{{&untrusted, SE_GROUP_INTEGRITY}};
    return SetTokenInformation(token, TokenIntegrityLevel, &label, sizeof label + sizeof untrusted);
}

} // namespace

bool enterJob(std::size_t memory, JOBOBJECT_BASIC_LIMIT_INFORMATION limits)
{
    limits.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION all{.BasicLimitInformation = limits,
                                             .ProcessMemoryLimit = memory};
    // The handle stays open for as long as this process lives.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    return job && SetInformationJobObject(job, JobObjectExtendedLimitInformation, &all, sizeof all)
           && AssignProcessToJobObject(job, GetCurrentProcess());
}

bool dropPrivileges()
{
    const Handle token = ownToken();
    DWORD size = 0;
    GetTokenInformation(token.get(), TokenPrivileges, nullptr, 0, &size);
    std::vector<std::byte> bytes(size);
    if (!GetTokenInformation(token.get(), TokenPrivileges, bytes.data(), size, &size))
        return false;
    constexpr DWORD passThroughFolders = 23; // SE_CHANGE_NOTIFY_PRIVILEGE, which everyone has.
    auto *held = reinterpret_cast<TOKEN_PRIVILEGES *>(bytes.data());
    LUID_AND_ATTRIBUTES *privilege = held->Privileges;
    for (DWORD left = held->PrivilegeCount; left > 0; --left, ++privilege) {
        if (privilege->Luid.LowPart != passThroughFolders)
            privilege->Attributes = SE_PRIVILEGE_REMOVED;
    }
    return AdjustTokenPrivileges(token.get(), FALSE, held, 0, nullptr, nullptr);
}

bool dropAllAccess()
{
    const Handle token = ownToken();
    HANDLE copy = nullptr;
    if (!DuplicateTokenEx(token.get(), TOKEN_ALL_ACCESS, nullptr, SecurityImpersonation,
                          TokenImpersonation, &copy))
        return false;
    const Handle forThread(copy, CloseHandle);
    SID nobody{SID_REVISION, 1, {SECURITY_NULL_SID_AUTHORITY}, {SECURITY_NULL_RID}};
    SID_AND_ATTRIBUTES restriction{&nobody, 0};
    if (!CreateRestrictedToken(forThread.get(), DISABLE_MAX_PRIVILEGE, 0, nullptr, 0, nullptr, 1,
                               &restriction, &copy))
        return false;
    const Handle restricted(copy, CloseHandle);
    return makeUntrusted(restricted.get()) && makeUntrusted(token.get())
           && SetThreadToken(nullptr, restricted.get());
}

} // namespace snake
