#pragma once

#include "diagnostic.h"

#include <QStringList>

namespace snake {

/// JavaScript tells of a misspelt name only when its line runs. This gives such a fault, an
/// unknown name or a call of something that is no function, its exact place and what was probably
/// meant. `offset` is where the statement begins, and `known` has the board's own names.
[[nodiscard]] Diagnostic explainMissingName(Diagnostic fault, const QString &source,
                                            qsizetype offset, QStringList known);

} // namespace snake
