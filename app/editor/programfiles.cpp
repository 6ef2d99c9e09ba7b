#include "editor/programfiles.h"

#include "compiler.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace snake {
namespace {

/// Starts in the folder where the last one ended.
class ProgramFiles : public QFileDialog
{
    Q_DECLARE_TR_FUNCTIONS(ProgramFiles)

public:
    ProgramFiles(QWidget *parent, const QString &title, FileMode mode, const QString &patterns = {})
        : QFileDialog(parent, title, lastFolder())
    {
        setFileMode(mode);
        setViewMode(List);
        if (!patterns.isEmpty())
            setNameFilter(tr("Programs") + " (" + patterns + ')');
    }

    void proposeToSave(const QString &fileName)
    {
        setAcceptMode(AcceptSave);
        setDefaultSuffix(QFileInfo(fileName).suffix());
        selectFile(fileName);
    }

    QString ask()
    {
        if (exec() != Accepted)
            return {};
        lastFolder() = directory().path();
        return selectedFiles().value(0);
    }

private:
    static QString &lastFolder()
    {
        static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        return folder;
    }
};

QString patternsFor(const Board &board)
{
    return board.syntax == Syntax::Cpp          ? "*.ino *.cpp *.txt"
           : board.syntax == Syntax::TypeScript ? "*.ts *.js *.txt"
           : board.id == "terminal"             ? "*.js *.txt"
                                                : "*.js *.html *.txt";
}

} // namespace

std::optional<Result<QString>> openProgramFile(QWidget *parent, const Board &board)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Open a program"), QFileDialog::ExistingFile,
                        patternsFor(board));
    const QString path = dialog.ask();
    if (path.isEmpty())
        return std::nullopt;
    const auto source = readProgram(path);
    return source ? Result<QString>(*source) : Error{source.error().message};
}

std::optional<Result<QString>> saveProgramFile(QWidget *parent, const Board &board,
                                               const QString &code)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Save the program"), QFileDialog::AnyFile,
                        patternsFor(board));
    dialog.proposeToSave(board.fileName);
    const QString path = dialog.ask();
    if (path.isEmpty())
        return std::nullopt;
    const std::optional<Error> error = writeFile(path, code.toUtf8());
    return error ? Result<QString>(*error) : path;
}

QString askForExportFile(QWidget *parent, const QString &fileName)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Save the program"), QFileDialog::AnyFile,
                        "*." + QFileInfo(fileName).suffix());
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.proposeToSave(fileName);
    return dialog.ask();
}

QString askForExportFolder(QWidget *parent)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Choose where to save your folder"),
                        QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return dialog.ask();
}

} // namespace snake
