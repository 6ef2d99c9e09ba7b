#pragma once

#include "autopilot.h"
#include "rulesets.h"

namespace snake::game {

/// Shows off, over and over, what a stage adds, with only the rules that exist by its end.
class Demonstration
{
public:
    Demonstration(const RuleSet &set, Milestone stage);

    [[nodiscard]] const Game &game() const { return m_game; }
    /// Nothing moves in the draw stage.
    [[nodiscard]] bool isStill() const { return m_stage == Milestone::Draw; }
    /// Whether the last move would have been heard.
    [[nodiscard]] bool sounds() const { return m_stage >= Milestone::Sound && m_game.moves() > 0; }

    /// Makes a move, or begins again when the show is over.
    void advance();

private:
    [[nodiscard]] bool isShown() const;
    void steer();

    Milestone m_stage;
    std::uint32_t m_round = 1;
    Game m_game;
    Autopilot m_autopilot;
};

} // namespace snake::game
