#pragma once

#include "board.h"
#include "event.h"

namespace snake {

/// What a frame shows, in a few translated sentences for a screen reader.
[[nodiscard]] QString describeFrame(const Frame &frame, const Board &board);

} // namespace snake
