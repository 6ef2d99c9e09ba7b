#pragma once

#include "clock.h"

#include <bitset>

// The 12 x 8 LEDs, and the sequences that play on them.

namespace snake::matrix {

constexpr int width = 12;
constexpr int height = 8;
/// Row by row.
using Picture = std::bitset<std::size_t(width) * height>;

void reset();
/// Ends any sequence.
void show(const Picture &picture);

/// Whether the LEDs differ from what was last reported.
[[nodiscard]] bool hasNews();
/// The fields of a frame event.
[[nodiscard]] std::string takeNews();
/// The LEDs as they are this instant, and what last changed each.
[[nodiscard]] std::string look();

[[nodiscard]] clock::Millis nextFrameTime();
void showNextFrame();

} // namespace snake::matrix
