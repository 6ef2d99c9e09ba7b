#include "common/desktop.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <cstdio>

namespace snake::desktop {

static UINT usualCodePage = 0;

void prepareOutput()
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    usualCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

int finish(int status)
{
    std::fflush(nullptr);
    SetConsoleOutputCP(usualCodePage);
    // Windows ends the other threads before it unloads the DLLs, which can then wait for good for a
    // lock that one of them held. A DiskThread may still be running.
    TerminateProcess(GetCurrentProcess(), status);
    return status;
}

bool hasDisplay()
{
    return true;
}

void addOwnFonts()
{
    const QDir fonts(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo &font : fonts.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    // Signs and emoji then look as on Linux. The last one is tried first.
    for (const char *family : {"Noto Color Emoji", "DejaVu Sans"}) {
        for (const QChar::Script script : {QChar::Script_Common, QChar::Script_Latin})
            QFontDatabase::addApplicationFallbackFontFamily(script, family);
    }
}

QString dataFolder()
{
    // Only trying tells whether a stick is locked, or a share read-only.
    const QString onStick = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../data");
    if (QFileInfo(onStick).isDir() && QTemporaryFile(onStick + "/XXXXXX").open())
        return onStick + "/snake-school";
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

} // namespace snake::desktop
