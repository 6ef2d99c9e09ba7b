#pragma once

#include "rules.h"

#include <span>
#include <string_view>

namespace snake::game {

/// The end of each of the seven stages.
enum class Milestone { Draw, Move, Steer, GameOver, Sound, Food, Speed };

/// The game that one course builds.
struct RuleSet
{
    std::string_view id;
    Rules finished;
    /// Before the speed stage.
    double lessonPaceMs;
    bool speedsUpInFreePlay = true;
    /// Where the game-over stage lengthens the snake so that it can bite itself: its length before.
    std::optional<int> earlyLength;

    /// Only the rules that exist by the end of a stage.
    [[nodiscard]] Rules at(Milestone stage) const;
    [[nodiscard]] Rules freePlay() const;
};

[[nodiscard]] std::span<const RuleSet> ruleSets();
/// Null for an unknown id.
[[nodiscard]] const RuleSet *findRuleSet(std::string_view id);

} // namespace snake::game
