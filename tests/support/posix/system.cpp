#include "support.h"

#include <QDirIterator>
#include <QProcess>

namespace support {

CommandOutput runTool(const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.start(tool, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

bool makeLink(const QString &target, const QString &link)
{
    return QFile::link(target, link);
}

bool removeLink(const QString &link)
{
    return QFile::remove(link);
}

QList<bool> childrenRunning(const QString &program)
{
    QList<bool> found;
    for (QDirIterator it("/proc", QDir::Dirs); it.hasNext();) {
        const QByteArrayList fields = readBytes(it.next() + "/stat").split(' ');
        if (fields.value(1).startsWith('(' + program.left(15).toUtf8())
            && fields[3].toInt() == QCoreApplication::applicationPid())
            found << (fields[18].toInt() > 0);
    }
    return found;
}

} // namespace support
