#include "common/filedialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStandardPaths>

namespace snake {
namespace {

QString &lastFolder()
{
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return folder;
}

QString filterFor(const FileKind &kind)
{
    return kind.name + (kind.endings.isEmpty() ? " (*)" : " (*." + kind.endings.join(" *.") + ')');
}

QString chosenIn(QFileDialog &dialog)
{
    dialog.setViewMode(QFileDialog::List);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (dialog.fileMode() != QFileDialog::Directory)
        lastFolder() = dialog.directory().path();
    return dialog.selectedFiles().value(0);
}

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

QString askForFolder(QWidget *parent, const QString &title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenIn(dialog);
}

QString askForFile(QWidget *parent, const QString &title, const QList<FileKind> &kinds)
{
    QStringList filters;
    std::ranges::transform(kinds, std::back_inserter(filters), filterFor);
    QFileDialog dialog(parent, title, lastFolder(), filters.join(";;"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QStringList askForFiles(QWidget *parent, const QString &title, const FileKind &kind)
{
    QFileDialog dialog(parent, title, lastFolder(), filterFor(kind));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenIn(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &fileName,
                       FileKind kind, Overwriting overwriting)
{
    if (const QString ending = QFileInfo(fileName).suffix(); kind.endings.isEmpty())
        kind = {ending.toUpper(), {ending}};
    QFileDialog dialog(parent, title, lastFolder(), filterFor(kind));
    // The dialog would ask about the name as it was typed, before it has its ending.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(fileName);
    for (QString path = chosenIn(dialog); !path.isEmpty(); path = chosenIn(dialog)) {
        const QFileInfo file(withEnding(path, kind.endings));
        if (overwriting == Overwriting::IsLeftToCaller || !file.exists()
            || mayReplace(file, dialog))
            return file.filePath();
    }
    return {};
}

QString safeFileName(const QString &text)
{
    constexpr int longest = 120;
    static const QRegularExpression refused(R"([\\/:*?"<>|\x00-\x1f]|^\.|\.$)");
    // On Windows these are devices, whatever ending they have.
    static const QRegularExpression device(R"(^(?:CON|PRN|AUX|NUL|COM\d|LPT\d)\K(?= *(?:\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.left(longest).replace(refused, "-").replace(device, "-");
}

} // namespace snake
