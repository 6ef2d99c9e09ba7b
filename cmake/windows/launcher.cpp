// `Snake School.exe` at the top of the folder for a stick. It starts the program, which lies among
// its DLLs where a child would not find it.

#include <windows.h>

#include <string>

int WINAPI WinMain(HINSTANCE /*instance*/, HINSTANCE /*previous*/, LPSTR /*arguments*/,
                   int /*show*/)
{
    constexpr DWORD longestPath = 32 * 1024;
    std::wstring own(longestPath, 0);
    own.resize(GetModuleFileNameW(nullptr, own.data(), longestPath));
    const std::wstring program = own.substr(0, own.rfind('\\')) + LR"(\program\snake-school.exe)";
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, FALSE, 0, nullptr,
                       nullptr, &start, &started))
        return 0;

    // Explorer lets a file be started from inside a zip, without the rest.
    const wchar_t *advice = nullptr;
    const int length =
        LoadStringW(GetModuleHandleW(nullptr), 1, reinterpret_cast<LPWSTR>(&advice), 0);
    MessageBoxW(nullptr, std::wstring(advice, length).c_str(), L"Snake School", MB_ICONWARNING);
    return 2;
}
