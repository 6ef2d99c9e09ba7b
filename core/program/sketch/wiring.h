#pragma once

#include <QString>

#include <array>

namespace snake::sketch {

/// What a sketch seems to expect on its pins. docs/arduino.md gives the rules.
struct Wiring
{
    /// For up, down, left and right; -1 where no name tells.
    std::array<int, 4> namedPins{-1, -1, -1, -1};
    bool hasJoystick = false;
    /// For a button with a resistor outside the board.
    bool pressedIsHigh = true;
};

[[nodiscard]] Wiring guessWiring(const QString &source);

} // namespace snake::sketch
