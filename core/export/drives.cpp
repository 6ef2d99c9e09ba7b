#include "drives.h"

#include <QDir>
#include <QRegularExpression>
#include <QStorageInfo>

namespace snake {

QList<Drive> mountedDrives()
{
    QList<Drive> drives;
    for (const QStorageInfo &volume : QStorageInfo::mountedVolumes()) {
        if (volume.isReady() && !volume.isReadOnly())
            drives << Drive{volume.name(), volume.rootPath()};
    }
    return drives;
}

QString findMicrobit(const QList<Drive> &drives)
{
    // Where the system tells no label, the folder has its name, with a number if that was taken.
    static const QRegularExpression name(R"(^MICROBIT ?\d*$)");
    for (const Drive &drive : drives) {
        if (name.match(drive.label.isEmpty() ? QDir(drive.folder).dirName() : drive.label)
                .hasMatch())
            return drive.folder;
    }
    return {};
}

} // namespace snake
