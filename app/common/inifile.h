#pragma once

#include "result.h"

#include <QVariantMap>

#include <optional>

namespace snake {

/// Empty if the file is missing or damaged.
[[nodiscard]] QVariantMap readIniFile(const QString &path);

/// Writes texts, numbers, bytes and lists of texts as QSettings reads them. QSettings cannot be
/// left to write them, because it saves through QSaveFile; see savefile.h.
[[nodiscard]] std::optional<Error> writeIniFile(const QString &path, const QVariantMap &values);

} // namespace snake
