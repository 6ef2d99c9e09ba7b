#pragma once

#include "result.h"
#include "work.h"

namespace snake {

enum class WorkFault { Damaged, Newer };

/// What each `Mode` is stored as.
[[nodiscard]] const QStringList &modeWords();

[[nodiscard]] QByteArray toJson(const Work &work);
/// All or nothing: work that is understood only in part would lose the rest when it is saved.
Result<Work, WorkFault> workFromJson(const QByteArray &bytes);

} // namespace snake
