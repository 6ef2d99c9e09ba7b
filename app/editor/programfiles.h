#pragma once

#include "result.h"

#include <QWidget>

#include <optional>

namespace snake {

/// Asks for a file and reads it. Nothing if the pupil cancels.
[[nodiscard]] std::optional<Result<QString>> openProgramFile(QWidget *parent);
/// Asks for a file name and saves; gives the path. Nothing if the pupil cancels.
[[nodiscard]] std::optional<Result<QString>> saveProgramFile(QWidget *parent, const QString &code);

} // namespace snake
