#pragma once

#include "board.h"
#include "result.h"

#include <QWidget>

#include <optional>

namespace snake {

/// Asks for a file and reads it. Nothing if the pupil cancels.
[[nodiscard]] std::optional<Result<QString>> openProgramFile(QWidget *parent, const Board &board);
/// Asks for a file name and saves; gives the path. Nothing if the pupil cancels.
[[nodiscard]] std::optional<Result<QString>> saveProgramFile(QWidget *parent, const Board &board,
                                                             const QString &code);

/// These only ask where to save, and not whether to overwrite. Empty if the pupil cancels.
[[nodiscard]] QString askForExportFile(QWidget *parent, const QString &fileName);
[[nodiscard]] QString askForExportFolder(QWidget *parent);

} // namespace snake
