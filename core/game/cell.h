#pragma once

#include <array>

namespace snake::game {

/// A place on the board, counted from 0 at the top left.
struct Cell
{
    int x = 0;
    int y = 0;

    bool operator==(const Cell &) const = default;
};

/// Clockwise.
enum class Direction { Up, Right, Down, Left };

inline constexpr std::array<Direction, 4> allDirections{Direction::Up, Direction::Right,
                                                        Direction::Down, Direction::Left};

[[nodiscard]] constexpr Direction rightOf(Direction direction)
{
    return Direction((int(direction) + 1) % 4);
}

[[nodiscard]] constexpr Direction opposite(Direction direction)
{
    return rightOf(rightOf(direction));
}

[[nodiscard]] constexpr Direction leftOf(Direction direction)
{
    return rightOf(opposite(direction));
}

[[nodiscard]] constexpr Cell moved(Cell cell, Direction direction, int cells = 1)
{
    constexpr std::array<Cell, 4> unit{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return {cell.x + cells * unit[int(direction)].x, cell.y + cells * unit[int(direction)].y};
}

} // namespace snake::game
