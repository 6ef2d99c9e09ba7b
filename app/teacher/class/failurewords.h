#pragma once

#include "overview.h"

namespace snake {

/// What goes wrong, in the teacher's language. For an id that a newer version has sent, it is what
/// the pupil was told.
[[nodiscard]] QString failureInWords(const CommonFailure &failure);

} // namespace snake
