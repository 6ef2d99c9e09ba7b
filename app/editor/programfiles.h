#pragma once

#include "assets.h"
#include "board.h"
#include "result.h"

#include <QWidget>

#include <optional>

namespace snake {

/// A program that has been read from a file.
struct OpenedProgram
{
    QString path;
    ProgramFiles files;
    /// The one that it seems to be for.
    const Board *board = nullptr;
};

/// Asks for a file and reads it, with what it links. Nothing if the pupil cancels.
[[nodiscard]] std::optional<Result<OpenedProgram>> openProgram(QWidget *parent, const Board &board);
/// The same for a program of any board. `likely` is taken where nothing speaks against it.
[[nodiscard]] std::optional<Result<OpenedProgram>> openAnyProgram(QWidget *parent,
                                                                  const Board &likely);
/// What `openAnyProgram` gave, with what this board takes along from the file's folder.
[[nodiscard]] Result<ProgramFiles> filesForBoard(const OpenedProgram &program, const Board &board);
/// Asks for a file name and saves, with the pictures and sounds beside it; gives the path. Nothing
/// if the pupil cancels.
[[nodiscard]] std::optional<Result<QString>> saveProgramFile(QWidget *parent, const Board &board,
                                                             const ProgramFiles &program);

/// These only ask where to save, and not whether to overwrite. Empty if the pupil cancels.
[[nodiscard]] QString askForExportFile(QWidget *parent, const QString &fileName);
[[nodiscard]] QString askForExportFolder(QWidget *parent);

} // namespace snake
