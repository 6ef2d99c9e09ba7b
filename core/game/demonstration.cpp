#include "demonstration.h"

namespace snake::game {
namespace {

/// Turns that go round a small loop and bring the snake back to its start.
constexpr int lapMoves = 8;
constexpr int mostMeals = 12;

} // namespace

Demonstration::Demonstration(const RuleSet &set, Milestone stage)
    : m_stage(stage), m_game(set.at(stage), m_round), m_autopilot(m_game)
{
}

void Demonstration::advance()
{
    if (isShown()) {
        m_game = Game(m_game.rules(), ++m_round);
        m_autopilot = Autopilot(m_game);
    } else if (!isStill()) {
        steer();
        m_game.move();
    }
}

bool Demonstration::isShown() const
{
    return m_game.isOver() || !m_game.rules().contains(m_game.body().back())
           || m_game.score() >= mostMeals;
}

void Demonstration::steer()
{
    const std::int64_t move = m_game.moves();
    if (m_stage >= Milestone::Food) {
        m_autopilot.steer(m_game);
    } else if (m_stage == Milestone::Steer) {
        // A figure of eight: a lap to the left, then a lap to the right.
        if (move % 2 == 0)
            m_game.turn(move / lapMoves % 2 == 0 ? leftOf(m_game.heading())
                                                 : rightOf(m_game.heading()));
    } else if (m_stage >= Milestone::GameOver
               && (move == 1 || (move > 1 && m_game.rules().edges == Edges::Wrap))) {
        // Into a wall, or where there are none, round into itself.
        m_game.turn(rightOf(m_game.heading()));
    }
}

} // namespace snake::game
