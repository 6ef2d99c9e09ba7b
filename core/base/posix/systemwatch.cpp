#include "systemwatch.h"

#include <QFileSystemWatcher>

namespace snake {

std::unique_ptr<QObject> watchFolder(const QString &root, const QStringList &paths,
                                     const std::function<void()> &changed)
{
    auto watcher = std::make_unique<QFileSystemWatcher>(QStringList{root} + paths);
    QObject::connect(watcher.get(), &QFileSystemWatcher::fileChanged, changed);
    QObject::connect(watcher.get(), &QFileSystemWatcher::directoryChanged, changed);
    return watcher;
}

} // namespace snake
