#include "replay.h"

namespace snake::game {
namespace {

constexpr double keptMs = 8000;

} // namespace

void Replay::record(const Game &game)
{
    m_headings.push_back(game.heading());
    while (moves() * game.intervalMs() > keptMs) {
        playNext(m_start);
        m_headings.pop_front();
    }
}

Outcome Replay::playNext(Game &game) const
{
    game.turn(m_headings.at(game.moves() - m_start.moves()));
    return game.move();
}

} // namespace snake::game
