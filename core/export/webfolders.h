#pragma once

#include "exportfiles.h"

namespace snake {

/// Folders that play offline. Unless it is a whole HTML page, `source` must be valid JavaScript.
[[nodiscard]] ExportFiles canvasFolder(const QString &source);
[[nodiscard]] ExportFiles browserFolder(const QString &source);

} // namespace snake
