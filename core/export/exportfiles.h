#pragma once

#include "result.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace snake {

/// The contents of each file, by its path within the export's folder.
using ExportFiles = QMap<QString, QByteArray>;

enum class Overwrite { Never, Allowed };

/// The paths that writing the export into `folder` would replace.
[[nodiscard]] QStringList filesInTheWay(const ExportFiles &files, const QString &folder);

/// No file is replaced until all are written out, and a failure removes those that were new.
[[nodiscard]] std::optional<Error> writeExport(const ExportFiles &files, const QString &folder,
                                               Overwrite overwrite);

} // namespace snake
