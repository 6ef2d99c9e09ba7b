#pragma once

#include "tracker.h"
#include "trial.h"

namespace snake {

/// For a snake that went on after this crash.
[[nodiscard]] Complaint goingThrough(game::Outcome crash, game::Direction direction);

/// Fails with the likeliest reason why `shown` came in place of the move in `direction`.
/// `otherPicture` says that it is no snake at all.
[[noreturn]] void failMisfit(const Trial &trial, const Tracker &state, game::Direction direction,
                             const Trial::Shown &shown, bool otherPicture);

} // namespace snake
