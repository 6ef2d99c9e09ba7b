#include "editor/programfiles.h"

#include "assetcheck.h"
#include "common/filedialogs.h"
#include "compiler.h"
#include "editor/encodingdialog.h"
#include "exportfiles.h"
#include "gamestart.h"
#include "gather.h"
#include "hexproject.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>

namespace snake {
namespace {

struct FileWords
{
    Q_DECLARE_TR_FUNCTIONS(FileWords)
};

FileKind programsEndingIn(const QStringList &endings)
{
    return {FileWords::tr("Programs"), endings};
}

Result<OpenedProgram> openHexFile(QWidget *parent, const QString &path)
{
    const auto project = readHexFile(path);
    if (!project)
        return project.error();
    if (!project->extensions.isEmpty()) {
        auto *notice = new QMessageBox(QMessageBox::Information, FileWords::tr("Open a program"),
                                       project->notice(), QMessageBox::Ok, parent);
        notice->setAttribute(Qt::WA_DeleteOnClose);
        notice->setTextFormat(Qt::PlainText);
        notice->open();
    }
    return OpenedProgram{
        path, {project->source}, &*std::ranges::find_if(boards(), &Board::usesMakeCode)};
}

QString askForProgram(QWidget *parent, const QList<Board> &takers)
{
    QStringList endings;
    for (const Board &board : takers)
        endings << board.fileEndings << (board.usesMakeCode ? QStringList("hex") : QStringList());
    endings.removeDuplicates();
    return askForFile(parent, FileWords::tr("Open a program"), {programsEndingIn(endings)});
}

std::optional<Result<OpenedProgram>> readAsking(QWidget *parent, const QString &path,
                                                const Board &board)
{
    if (path.isEmpty())
        return std::nullopt;
    if (isHexFile(path))
        return openHexFile(parent, path);
    const auto files = gatherProgram(board, path);
    if (files)
        return OpenedProgram{path, *files, &board};
    if (files.error().doubtful.isEmpty())
        return Error{files.error().message};
    EncodingDialog question(files.error().doubtful, parent);
    if (question.exec() != QDialog::Accepted)
        return std::nullopt;
    return OpenedProgram{path, {question.text()}, &board};
}

} // namespace

std::optional<Result<OpenedProgram>> openProgram(QWidget *parent, const Board &board)
{
    const QString path = askForProgram(parent, {board});
    const QString ending = isHexFile(path) ? "ts" : QFileInfo(path).suffix();
    // JavaScript is often kept in a file that ends in `.ts`, and the other way round.
    const bool isSketch = likelyBoard(ending, {}, board).syntax == Syntax::Cpp;
    if (!path.isEmpty() && (isSketch != (board.syntax == Syntax::Cpp)))
        return Error{
            FileWords::tr(
                "“%1” is a program for another board. Open it as a new game under My games.")
                .arg(QFileInfo(path).fileName())};
    return readAsking(parent, path, board);
}

std::optional<Result<OpenedProgram>> openAnyProgram(QWidget *parent, const Board &likely)
{
    const QString path = askForProgram(parent, boards());
    // Read as for the web, it brings its files along.
    auto opened = readAsking(parent, path, *std::ranges::find_if(boards(), &Board::takesWebPages));
    if (!opened || !*opened || isHexFile(path))
        return opened;
    OpenedProgram program = **opened;
    program.board = &likelyBoard(QFileInfo(path).suffix(), program.files.source, likely);
    return program;
}

Result<ProgramFiles> filesForBoard(const OpenedProgram &program, const Board &board)
{
    if (board.takesWebPages || isHexFile(program.path))
        return program.files;
    const auto files = gatherProgram(board, program.path);
    if (files)
        return *files;
    // The pupil has already said how its letters are to be read.
    if (!files.error().doubtful.isEmpty())
        return ProgramFiles{program.files.source};
    return Error{files.error().message};
}

std::optional<Result<QString>> saveProgramFile(QWidget *parent, const Board &board,
                                               const ProgramFiles &program)
{
    const QString path = askWhereToSave(parent, FileWords::tr("Save the program"), board.fileName,
                                        programsEndingIn(board.fileEndings));
    if (path.isEmpty())
        return std::nullopt;
    const QFileInfo file(path);
    ExportFiles files = program.assets;
    for (const QString &name : program.assets.keys()) {
        const QString beside = file.dir().filePath(name);
        if (const auto there = readFile(beside, mostAssetBytes);
            isAssetName(name) && QFileInfo::exists(beside) && !(there && *there == files[name])) {
            //: %1 is the name of a picture or a sound.
            return Error{
                FileWords::tr(
                    "That folder already has another “%1”. Save your game in a folder of its own.")
                    .arg(name)};
        }
        if (!isAssetName(name))
            files.remove(name);
    }
    files[file.fileName()] = program.source.toUtf8();
    const std::optional<Error> error = program.assets.isEmpty()
                                           ? writeFile(path, program.source.toUtf8())
                                           : writeExport(files, file.path(), Overwrite::Allowed);
    return error ? Result<QString>(*error) : path;
}

QString askForExportFile(QWidget *parent, const QString &fileName)
{
    return askWhereToSave(parent, FileWords::tr("Save the program"), fileName, {},
                          Overwriting::IsLeftToCaller);
}

QString askForExportFolder(QWidget *parent)
{
    return askForFolder(parent, FileWords::tr("Choose where to save your folder"));
}

} // namespace snake
