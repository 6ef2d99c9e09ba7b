#pragma once

#include "shortestroute.h"
#include "tour.h"

namespace snake::game {

/// Plays a game. Its safe way out is always to follow a tour of the board, so it takes a shorter
/// way to the food only if the tour will still be clear afterwards.
class Autopilot
{
public:
    explicit Autopilot(const Game &game);

    /// Asks the game for the turn, if any, that the next move needs. Call once before each move.
    void steer(Game &game);
    /// The cells that it means to enter, from the coming move to the food.
    [[nodiscard]] const Route &route(const Game &game);

private:
    Tour m_tour;
    Route m_route;
};

} // namespace snake::game
