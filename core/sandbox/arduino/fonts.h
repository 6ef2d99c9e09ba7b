#pragma once

namespace snake {

/// Whether a character covers this cell, in the font that is 4 or 5 cells wide. The glyphs are our
/// own, with the sizes of the library's. Anything but ASCII is blank.
[[nodiscard]] bool isInk(int fontWidth, char character, int column, int row);

} // namespace snake
