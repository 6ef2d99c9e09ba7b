#include "editor/programfiles.h"

#include "common/savedialog.h"
#include "compiler.h"
#include "editor/encodingdialog.h"

#include <QStandardPaths>

namespace snake {
namespace {

/// Starts in the folder where the last one ended.
class ProgramFiles : public QFileDialog
{
    Q_DECLARE_TR_FUNCTIONS(ProgramFiles)

public:
    ProgramFiles(QWidget *parent, const QString &title, FileMode mode,
                 const QStringList &endings = {})
        : QFileDialog(parent, title, lastFolder()), m_endings(endings)
    {
        setFileMode(mode);
        setViewMode(List);
        if (!endings.isEmpty())
            setNameFilter(tr("Programs") + " (*." + endings.join(" *.") + ')');
        connect(this, &QDialog::accepted, this, [this] { lastFolder() = directory().path(); });
    }

    QString ask() { return exec() == Accepted ? selectedFiles().value(0) : QString(); }
    QString askToSave(const QString &fileName)
    {
        return askWhereToSave(*this, fileName, m_endings);
    }

private:
    static QString &lastFolder()
    {
        static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        return folder;
    }

    QStringList m_endings;
};

/// The board's own is first.
QStringList endingsFor(const Board &board)
{
    if (board.syntax == Syntax::Cpp)
        return {"ino", "cpp", "txt"};
    if (board.syntax == Syntax::TypeScript)
        return {"ts", "js", "txt"};
    return board.id == "terminal" ? QStringList{"js", "txt"} : QStringList{"js", "html", "txt"};
}

} // namespace

std::optional<Result<QString>> openProgramFile(QWidget *parent, const Board &board)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Open a program"), QFileDialog::ExistingFile,
                        endingsFor(board));
    const QString path = dialog.ask();
    if (path.isEmpty())
        return std::nullopt;
    const auto source = readProgram(path);
    if (source)
        return *source;
    if (source.error().doubtful.isEmpty())
        return Error{source.error().message};
    EncodingDialog question(source.error().doubtful, parent);
    if (question.exec() != QDialog::Accepted)
        return std::nullopt;
    return question.text();
}

std::optional<Result<QString>> saveProgramFile(QWidget *parent, const Board &board,
                                               const QString &code)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Save the program"), QFileDialog::AnyFile,
                        endingsFor(board));
    const QString path = dialog.askToSave(board.fileName);
    if (path.isEmpty())
        return std::nullopt;
    const std::optional<Error> error = writeFile(path, code.toUtf8());
    return error ? Result<QString>(*error) : path;
}

QString askForExportFile(QWidget *parent, const QString &fileName)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Save the program"), QFileDialog::AnyFile,
                        {QFileInfo(fileName).suffix()});
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    return dialog.askToSave(fileName);
}

QString askForExportFolder(QWidget *parent)
{
    ProgramFiles dialog(parent, ProgramFiles::tr("Choose where to save your folder"),
                        QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return dialog.ask();
}

} // namespace snake
