#pragma once

#include "diagnostic.h"

#include <QStringList>

namespace snake {

/// JavaScript tells of a misspelt name only when its line runs. This gives such a fault, an
/// unknown name or a call of something that is no function, its exact place and what was probably
/// meant. `offset` is where the statement begins, and `known` has the board's own names.
[[nodiscard]] Diagnostic explainMissingName(Diagnostic fault, const QString &source,
                                            qsizetype offset, QStringList known);

/// The engine says only that something could not be changed. This gives the constant's name and
/// place, or another problem if the program changes no constant.
[[nodiscard]] Diagnostic explainChangedConstant(Diagnostic fault, const QString &source,
                                                qsizetype offset);

} // namespace snake
