#pragma once

#include "playfield/playfield.h"

namespace snake {

/// The playfield of a board or rule set id.
[[nodiscard]] Playfield *makePlayfield(const QString &id);
[[nodiscard]] QString deviceName(const QString &id);

} // namespace snake
