#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace snake {

/// Calls `changed` when something under `root` changes, for as long as the result lives. `paths`
/// are the files and folders that are there now, for a system that must be told of each.
[[nodiscard]] std::unique_ptr<QObject> watchFolder(const QString &root, const QStringList &paths,
                                                   const std::function<void()> &changed);

} // namespace snake
