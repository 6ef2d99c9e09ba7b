#include "rulesets.h"

#include <algorithm>

namespace snake::game {
namespace {

constexpr std::array<RuleSet, 5> sets{{
    {.id = "microbit",
     .finished = {.width = 5,
                  .height = 5,
                  .head = {2, 2},
                  .length = 2,
                  .heading = Direction::Up,
                  .turning = Turning::Relative,
                  .tailCellKills = true,
                  .pace = {.startMs = 1000, .floorMs = 150, .factorPerFood = 0.95, .msPerMove = 5}},
     .lessonPaceMs = 1000},
    {.id = "arduino",
     .finished = {.width = 12,
                  .height = 8,
                  .head = {5, 4},
                  .length = 5,
                  .edges = Edges::Wrap,
                  .pace = {.startMs = 250, .floorMs = 80, .factorPerFood = 0.95}},
     .lessonPaceMs = 250},
    {.id = "browser",
     .finished = {.width = 70,
                  .height = 50,
                  .head = {34, 24},
                  .length = 5,
                  .edges = Edges::Wrap,
                  .pace = {.startMs = 200, .floorMs = 50, .factorPerFood = 0.95}},
     .lessonPaceMs = 200,
     .earlyLength = 3},
    {.id = "terminal",
     .finished =
         {.width = 40,
          .height = 20,
          .border = 1,
          .head = {19, 9},
          .turning = Turning::Free,
          .growth = Growth::Never,
          .pace = {.startMs = 1000.0 / 3, .floorMs = 1000.0 / 20, .movesPerSecondPerFood = 1}},
     .lessonPaceMs = 500},
    {.id = "canvas",
     .finished = {.width = 10,
                  .height = 10,
                  .head = {4, 5},
                  .length = 5,
                  .growth = Growth::NextMove,
                  .pace = {.startMs = 500, .floorMs = 1000.0 / 8, .movesPerSecondPerFood = 0.25}},
     .lessonPaceMs = 500,
     .speedsUpInFreePlay = false},
}};

} // namespace

Rules RuleSet::at(Milestone stage) const
{
    Rules rules = finished;
    if (stage < Milestone::GameOver && rules.edges == Edges::Kill)
        rules.edges = Edges::Open;
    if (stage < Milestone::GameOver)
        rules.length = earlyLength.value_or(rules.length);
    rules.hasFood = stage >= Milestone::Food;
    if (stage < Milestone::Speed)
        rules.pace = Pace::steady(lessonPaceMs);
    return rules;
}

Rules RuleSet::freePlay() const
{
    return at(speedsUpInFreePlay ? Milestone::Speed : Milestone::Food);
}

std::span<const RuleSet> ruleSets()
{
    return sets;
}

const RuleSet *findRuleSet(std::string_view id)
{
    const auto *found = std::ranges::find(sets, id, &RuleSet::id);
    return found == sets.end() ? nullptr : found;
}

} // namespace snake::game
