#pragma once

#include "exportfiles.h"

namespace snake {

/// Whether a canvas or browser program is HTML, with its scripts inside.
[[nodiscard]] bool isWholePage(const QString &source);

/// Folders that play offline. Unless it is a whole page, `source` must be valid JavaScript.
[[nodiscard]] ExportFiles canvasFolder(const QString &source);
[[nodiscard]] ExportFiles browserFolder(const QString &source);

} // namespace snake
