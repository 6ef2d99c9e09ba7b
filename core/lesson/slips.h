#pragma once

#include <QStringList>

namespace snake {

/// A line of code with one small, plausible mistake each, the most instructive first.
[[nodiscard]] QStringList slipsOf(const QString &line);

} // namespace snake
