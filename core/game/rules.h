#pragma once

#include "cell.h"

#include <optional>

namespace snake::game {

enum class Turning {
    /// Left or right of the heading, once a move.
    Relative,
    NoReversing,
    Free,
};

enum class Edges {
    Kill,
    Wrap,
    /// The snake just leaves, as it does in a lesson before there are walls.
    Open,
};

enum class Growth { AtOnce, NextMove, Never };

/// The time between moves, and how it shrinks.
struct Pace
{
    double startMs = 500;
    double floorMs = 0;
    double factorPerFood = 1;
    double movesPerSecondPerFood = 0;
    double msPerMove = 0;

    [[nodiscard]] static Pace steady(double ms) { return {.startMs = ms}; }
    [[nodiscard]] double after(double ms, bool ate) const;
    bool operator==(const Pace &) const = default;
};

enum class RulesFault { BoardTooSmall, BoardTooLarge, SnakeDoesNotFit, TooFast, TooSlow };

/// All that makes one kind of Snake: the board, the start, the turning, the growth and the pace.
struct Rules
{
    static constexpr int smallestSide = 3;
    static constexpr int largestSide = 100;
    static constexpr double fastestMs = 40;
    static constexpr double slowestMs = 2000;

    /// The border included.
    int width = 10;
    int height = 10;
    /// The thickness of a frame that is drawn on the board and counts as outside.
    int border = 0;

    /// The snake starts straight, behind its head.
    Cell head;
    int length = 1;
    Direction heading = Direction::Right;

    Turning turning = Turning::NoReversing;
    Edges edges = Edges::Kill;
    /// Whether the head dies in the cell that the tail is leaving.
    bool tailCellKills = false;
    bool hasFood = true;
    Growth growth = Growth::AtOnce;
    Pace pace;

    [[nodiscard]] int innerWidth() const { return width - 2 * border; }
    [[nodiscard]] int innerHeight() const { return height - 2 * border; }
    [[nodiscard]] int capacity() const { return innerWidth() * innerHeight(); }
    [[nodiscard]] bool contains(Cell cell) const;
    /// A place in a table of `width * height` entries.
    [[nodiscard]] int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    /// Wraps if the edges do; otherwise it may be outside.
    [[nodiscard]] Cell neighbour(Cell cell, Direction direction) const;

    /// On a board of another size, with the snake in its middle.
    [[nodiscard]] Rules resized(int newWidth, int newHeight) const;
    /// Why these rules cannot be played. `Game` must be given none that have a fault.
    [[nodiscard]] std::optional<RulesFault> fault() const;

    bool operator==(const Rules &) const = default;
};

} // namespace snake::game
