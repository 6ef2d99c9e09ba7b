#include "common/savedialog.h"

#include <QMessageBox>

namespace snake {
namespace {

/// Qt's own default suffix takes the `.2` of `snake v1.2` for an ending.
QString withEnding(const QString &path, const QStringList &endings)
{
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    return path + (path.endsWith('.') ? "" : ".") + endings.first();
}

bool mayReplace(const QFileInfo &file, const QFileDialog &dialog)
{
    QMessageBox question(
        QMessageBox::Warning, dialog.windowTitle(),
        QFileDialog::tr("%1 already exists.\nDo you want to replace it?").arg(file.fileName()),
        QMessageBox::Yes | QMessageBox::No, dialog.parentWidget());
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QString askWhereToSave(QFileDialog &dialog, const QString &fileName, const QStringList &endings)
{
    // The dialog would ask about the name as it was typed, before it has its ending.
    const bool confirms = !dialog.testOption(QFileDialog::DontConfirmOverwrite);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setViewMode(QFileDialog::List);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(fileName);
    while (dialog.exec() == QDialog::Accepted) {
        const QFileInfo file(withEnding(dialog.selectedFiles().value(0), endings));
        if (!confirms || !file.exists() || mayReplace(file, dialog))
            return file.filePath();
    }
    return {};
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &folder,
                       const QString &fileName)
{
    const QString ending = QFileInfo(fileName).suffix();
    QFileDialog dialog(parent, title, folder, ending.toUpper() + " (*." + ending + ')');
    return askWhereToSave(dialog, fileName, {ending});
}

} // namespace snake
