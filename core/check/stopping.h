#pragma once

#include "round.h"

namespace snake {

/// For a course where a crash only stops the game. Watches from the last move, whose successor in
/// `direction` is the crash, and fails if the snake goes on. Gives all that was shown meanwhile.
[[nodiscard]] QList<Frame> watchItStop(Trial &trial, const Tracker &state,
                                       game::Direction direction, Millis interval);

} // namespace snake
