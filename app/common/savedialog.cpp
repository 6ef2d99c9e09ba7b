#include "common/savedialog.h"

#include <QFileDialog>

namespace snake {

QString askWhereToSave(QWidget *parent, const QString &title, const QString &folder,
                       const QString &fileName)
{
    const QString suffix = QFileInfo(fileName).suffix();
    QFileDialog dialog(parent, title, folder, suffix.toUpper() + " (*." + suffix + ')');
    // A native dialog asks about overwriting before the suffix is added to the name.
    dialog.setOption(QFileDialog::DontUseNativeDialog);
    dialog.setViewMode(QFileDialog::List);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(fileName);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace snake
