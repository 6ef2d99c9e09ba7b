#pragma once

#include "batchrun.h"
#include "course.h"

namespace snake {

/// A run of that length in which each key is tapped, always with the same random numbers.
[[nodiscard]] RunPlan planWithPresses(const QList<Press> &presses, Millis length);

/// The run whose end a step asks to predict.
[[nodiscard]] RunPlan predictionPlan(const Step &step);

} // namespace snake
