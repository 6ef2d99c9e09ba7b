#pragma once

#include <QFileDialog>

namespace snake {

/// Runs the dialog, and adds the first of the endings, such as `ts`, to a name that has none of
/// them. Asks before overwriting, unless the dialog has `DontConfirmOverwrite`. Empty if cancelled.
[[nodiscard]] QString askWhereToSave(QFileDialog &dialog, const QString &fileName,
                                     const QStringList &endings);

/// The same for a file of that name's kind, in a dialog of its own.
[[nodiscard]] QString askWhereToSave(QWidget *parent, const QString &title, const QString &folder,
                                     const QString &fileName);

} // namespace snake
