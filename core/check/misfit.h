#pragma once

#include "tracker.h"
#include "trial.h"

namespace snake {

/// The key that turns a snake from one heading to the other.
[[nodiscard]] QString buttonFor(game::Direction from, game::Direction to);

/// The same, on any board.
[[nodiscard]] QString keyFor(const game::Rules &rules, game::Direction from, game::Direction to);
/// `A`, or an arrow.
[[nodiscard]] QString keyLabel(const QString &key);

/// Fails with the likeliest reason why `shown` came in place of the move in `direction`.
/// `otherPicture` says that it is no snake at all.
[[noreturn]] void failMisfit(const Trial &trial, const Tracker &state, game::Direction direction,
                             const Trial::Shown &shown, bool otherPicture);

} // namespace snake
