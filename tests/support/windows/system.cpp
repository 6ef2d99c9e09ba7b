#include "support.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <qt_windows.h>

#include <tlhelp32.h>

namespace support {
namespace {

/// A word for Linux's shell. A path on a drive becomes Linux's path.
QString forShell(QString word)
{
    static const QRegularExpression drive("^[A-Za-z]:/");
    if (word.contains(drive))
        word = qEnvironmentVariable("WINEPREFIX") + "/dosdevices/" + word[0].toLower()
               + word.sliced(1);
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

// Wine can start a program of Linux's, but neither wait for it nor read from it.
CommandOutput runTool(const QString &tool, const QStringList &arguments)
{
    const QTemporaryDir folder;
    QString script = "cd " + forShell(folder.path()) + "; " + tool;
    for (const QString &argument : arguments)
        script += ' ' + forShell(argument);
    script += " >out 2>errors; echo $? >ended; mv ended status";
    QProcess::startDetached("Z:/bin/sh", {"-c", script});
    while (!QFile::exists(folder.filePath("status")))
        QThread::msleep(2);
    return {readBytes(folder.filePath("status")).trimmed().toInt(),
            readBytes(folder.filePath("out")), readBytes(folder.filePath("errors"))};
}

bool makeLink(const QString &target, const QString &link)
{
    return runTool("ln", {"-sT", target, link}).status == 0;
}

bool removeLink(const QString &link)
{
    return runTool("rm", {link}).status == 0;
}

QList<bool> childrenRunning(const QString &program)
{
    QList<bool> found;
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (bool hasOne = Process32FirstW(all, &entry); hasOne; hasOne = Process32NextW(all, &entry)) {
        if (entry.th32ParentProcessID != GetCurrentProcessId()
            || QString::fromWCharArray(entry.szExeFile) != program + ".exe")
            continue;
        HANDLE child = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ProcessID);
        found << (GetPriorityClass(child) == BELOW_NORMAL_PRIORITY_CLASS);
        CloseHandle(child);
    }
    CloseHandle(all);
    return found;
}

} // namespace support
