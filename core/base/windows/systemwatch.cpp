#include "systemwatch.h"

#include <QDir>
#include <QWinEventNotifier>

#include <qt_windows.h>

namespace snake {

// QFileSystemWatcher would hold every folder open, and then none could be deleted or renamed.
std::unique_ptr<QObject> watchFolder(const QString &root, const QStringList & /*paths*/,
                                     const std::function<void()> &changed)
{
    HANDLE change = FindFirstChangeNotificationW(
        QDir::toNativeSeparators(root).toStdWString().c_str(), TRUE,
        FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE);
    if (change == INVALID_HANDLE_VALUE)
        return nullptr;
    auto notifier = std::make_unique<QWinEventNotifier>(change);
    QObject::connect(notifier.get(), &QWinEventNotifier::activated, [change, changed] {
        FindNextChangeNotification(change);
        changed();
    });
    QObject::connect(notifier.get(), &QObject::destroyed,
                     [change] { FindCloseChangeNotification(change); });
    return notifier;
}

} // namespace snake
