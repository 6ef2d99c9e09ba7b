#pragma once

#include <string>

namespace snake {

/// Writes to an 80 x 24 screen that obeys escape codes, and gives what came of it as JSON: `bells`,
/// `cursor`, and `cells` as `[index, code point, colour, background, bold]` for each that was
/// touched. A colour is 0xRRGGBB, or -1 for the default. An empty text begins a new screen.
[[nodiscard]] std::string writeToTerminal(const std::string &text);

} // namespace snake
