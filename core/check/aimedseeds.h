#pragma once

#include "rules.h"

#include <QList>

namespace snake {

/// The first numbers that `Math.random` gives with a seed, as core/sandbox/common/random.ts makes
/// them.
[[nodiscard]] std::array<double, 2> firstRandoms(quint32 seed);

/// Seeds with which food that is placed blindly lands on the starting snake, whether the column is
/// drawn first, or the row, or one number for both. On a large board, chance would never do it.
[[nodiscard]] QList<quint32> seedsAimedAtSnake(const game::Rules &rules);

} // namespace snake
