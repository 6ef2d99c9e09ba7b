#pragma once

#include "freecells.h"

#include <cstdint>
#include <deque>
#include <random>

namespace snake::game {

enum class Outcome { Moved, Ate, HitWall, HitSelf, Won };

[[nodiscard]] constexpr bool endsGame(Outcome outcome)
{
    return outcome != Outcome::Moved && outcome != Outcome::Ate;
}

/// One game of Snake, as a value: turns and food go in, outcomes come out. It has no clock.
class Game
{
public:
    /// Places its own food. A seed gives the same game with every compiler.
    Game(const Rules &rules, std::uint32_t seed);
    /// Leaves it to the caller to `putFood`, at the start and after each meal.
    explicit Game(const Rules &rules);

    /// Asks for a turn on a coming move. Two can wait, or one if turning is relative.
    /// False if it is refused: no turn at all, a forbidden reversal, or one too many.
    bool turn(Direction direction);
    /// False if the cell is outside or on the snake.
    bool putFood(Cell cell);
    /// After a crash the snake stays where it was. An ended game gives its last outcome again.
    Outcome move();

    [[nodiscard]] const Rules &rules() const { return m_rules; }
    /// The head first.
    [[nodiscard]] const std::deque<Cell> &body() const { return m_body; }
    [[nodiscard]] Cell head() const { return m_body.front(); }
    [[nodiscard]] bool isOnSnake(Cell cell) const
    {
        return m_rules.contains(cell) && !m_free.contains(cell);
    }
    /// Counts a cell that has been earned and comes with the next move.
    [[nodiscard]] int length() const { return int(m_body.size()) + (m_growsNext ? 1 : 0); }
    [[nodiscard]] Direction heading() const { return m_heading; }
    /// The heading once the waiting turns have been made.
    [[nodiscard]] Direction plannedHeading() const
    {
        return m_turns.empty() ? m_heading : m_turns.back();
    }
    [[nodiscard]] std::optional<Cell> food() const { return m_food; }

    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    [[nodiscard]] bool isOver() const { return endsGame(m_outcome); }
    [[nodiscard]] int score() const { return m_score; }
    [[nodiscard]] std::int64_t moves() const { return m_moves; }
    /// The time until the next move.
    [[nodiscard]] double intervalMs() const { return m_intervalMs; }

private:
    Outcome advance();
    void addHead(Cell cell);
    void dropTail();
    void placeFood();

    Rules m_rules;
    std::optional<std::mt19937> m_random;
    FreeCells m_free;
    std::deque<Cell> m_body;
    Direction m_heading;
    std::vector<Direction> m_turns;
    std::optional<Cell> m_food;
    bool m_growsNext = false;
    Outcome m_outcome = Outcome::Moved;
    int m_score = 0;
    std::int64_t m_moves = 0;
    double m_intervalMs;
};

} // namespace snake::game
