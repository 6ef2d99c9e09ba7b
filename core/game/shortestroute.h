#pragma once

#include "game.h"

#include <functional>

namespace snake::game {

using Route = std::deque<Cell>;

/// The cells of a shortest way from the head to the nearest cell that `isGoal` accepts, round the
/// snake as it lies now and round what `isBlocked` names. Empty if there is none.
[[nodiscard]] Route shortestRoute(const Game &game, const std::function<bool(Cell)> &isGoal,
                                  const std::function<bool(Cell)> &isBlocked = {});

/// The way from a cell to one beside it.
[[nodiscard]] Direction directionTo(const Rules &rules, Cell from, Cell to);

} // namespace snake::game
