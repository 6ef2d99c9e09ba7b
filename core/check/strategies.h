#pragma once

#include "round.h"

// The ways in which the referee steers.

namespace snake::strategy {

/// A shorter snake can bite only its tail.
inline constexpr int lengthToBite = 5;

[[nodiscard]] Strategy straightOn();
/// One move for each letter: `l` turns left, `r` right, `b` back, and `s` goes straight on.
[[nodiscard]] Strategy turns(const QString &script);
/// Stays alive and keeps off the food.
[[nodiscard]] Strategy avoidingFood();
[[nodiscard]] Strategy avoidFoodFor(int moves);
[[nodiscard]] Strategy eating();
[[nodiscard]] Strategy eat(int meals, const Strategy &then);
[[nodiscard]] Strategy intoWall(game::Direction wall);
/// Straight on across an edge, then left across the next, and so on.
[[nodiscard]] Strategy acrossEdges(int edges);
/// Into a cell other than the tail's, where programs may differ.
[[nodiscard]] Strategy intoItself();

/// Follows `first` until `done` holds, then `second`; or ends the round, with no second.
[[nodiscard]] Strategy until(const std::function<bool(const game::Game &, const Round &)> &done,
                             const Strategy &first, const Strategy &second = {});

// Kept for released callers.
// clang-format off
[[nodiscard]] inline Strategy fasting() { return avoidingFood(); }
[[nodiscard]] inline Strategy fastFor(int moves) { return avoidFoodFor(moves); }
// clang-format on

} // namespace snake::strategy
