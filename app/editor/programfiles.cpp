#include "editor/programfiles.h"

#include "compiler.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace snake {
namespace {

struct ProgramFiles
{
    Q_DECLARE_TR_FUNCTIONS(ProgramFiles)
};

QString askForFile(QWidget *parent, QFileDialog::AcceptMode mode, const QString &title)
{
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QFileDialog dialog(parent, title, folder, ProgramFiles::tr("Programs") + " (*.ts *.js *.txt)");
    dialog.setAcceptMode(mode);
    dialog.setDefaultSuffix("ts");
    dialog.setViewMode(QFileDialog::List);
    dialog.setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile
                                                       : QFileDialog::AnyFile);
    if (mode == QFileDialog::AcceptSave)
        dialog.selectFile("snake.ts");
    if (dialog.exec() != QDialog::Accepted)
        return {};
    folder = dialog.directory().path();
    return dialog.selectedFiles().value(0);
}

} // namespace

std::optional<Result<QString>> openProgramFile(QWidget *parent)
{
    const QString path =
        askForFile(parent, QFileDialog::AcceptOpen, ProgramFiles::tr("Open a program"));
    if (path.isEmpty())
        return std::nullopt;
    const auto source = readProgram(path);
    return source ? Result<QString>(*source) : Error{source.error().message};
}

std::optional<Result<QString>> saveProgramFile(QWidget *parent, const QString &code)
{
    const QString path =
        askForFile(parent, QFileDialog::AcceptSave, ProgramFiles::tr("Save the program"));
    if (path.isEmpty())
        return std::nullopt;
    const std::optional<Error> error = writeFile(path, code.toUtf8());
    return error ? Result<QString>(*error) : path;
}

} // namespace snake
