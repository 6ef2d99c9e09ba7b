#pragma once

#include <QWidget>

namespace snake {

/// Asks where to save a file of that name's kind, and before overwriting. Empty if cancelled.
[[nodiscard]] QString askWhereToSave(QWidget *parent, const QString &title, const QString &folder,
                                     const QString &fileName);

} // namespace snake
