#include "systemwatch.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>
#include <QTimer>

namespace snake {
namespace {

constexpr int lookEveryMs = 400;

QStringList stateOf(const QStringList &folders)
{
    QStringList state;
    for (const QString &folder : folders) {
        for (const QFileInfo &entry :
             QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
            state << entry.fileName() << QString::number(entry.size())
                  << QString::number(entry.lastModified(QTimeZone::UTC).toMSecsSinceEpoch());
    }
    return state;
}

} // namespace

// QFileSystemWatcher would hold every folder open, and then none could be deleted or renamed.
std::unique_ptr<QObject> watchFolder(const QString &root, const QStringList &paths,
                                     const std::function<void()> &changed)
{
    QStringList folders = QStringList{root} + paths;
    folders.removeIf([](const QString &path) { return !QFileInfo(path).isDir(); });
    auto timer = std::make_unique<QTimer>();
    timer->callOnTimeout([folders, changed, known = stateOf(folders)]() mutable {
        if (const QStringList now = stateOf(folders); std::exchange(known, now) != now)
            changed();
    });
    timer->start(lookEveryMs);
    return timer;
}

} // namespace snake
