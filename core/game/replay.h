#pragma once

#include "game.h"

namespace snake::game {

/// The ending of a game, kept so that it can be watched again. Its size is bounded.
class Replay
{
public:
    explicit Replay(const Game &start) : m_start(start) {}

    /// Call after each move of the game.
    void record(const Game &game);

    /// The game as it was `moves()` moves before the last one recorded.
    [[nodiscard]] const Game &start() const { return m_start; }
    [[nodiscard]] int moves() const { return int(m_headings.size()); }
    /// Makes the next recorded move in a copy of `start()`.
    Outcome playNext(Game &game) const;

private:
    Game m_start;
    std::deque<Direction> m_headings;
};

} // namespace snake::game
