#include "rules.h"

#include <algorithm>

namespace snake::game {

double Pace::after(double ms, bool ate) const
{
    if (ate)
        ms *= factorPerFood;
    if (ate && movesPerSecondPerFood > 0)
        ms = 1000 / (1000 / ms + movesPerSecondPerFood);
    return std::max(ms - msPerMove, floorMs);
}

bool Rules::contains(Cell cell) const
{
    return cell.x >= border && cell.x < width - border && cell.y >= border
           && cell.y < height - border;
}

Cell Rules::neighbour(Cell cell, Direction direction) const
{
    const Cell next = moved(cell, direction);
    if (edges != Edges::Wrap || contains(next))
        return next;
    const bool horizontal = direction == Direction::Left || direction == Direction::Right;
    return moved(next, opposite(direction), horizontal ? innerWidth() : innerHeight());
}

Rules Rules::resized(int newWidth, int newHeight) const
{
    if (newWidth == width && newHeight == height)
        return *this;
    Rules rules = *this;
    rules.width = newWidth;
    rules.height = newHeight;
    // Rounded towards the tail, which leaves the most room ahead.
    const Cell middle{(newWidth - (heading == Direction::Right ? 1 : 0)) / 2,
                      (newHeight - (heading == Direction::Down ? 1 : 0)) / 2};
    rules.head = moved(middle, heading, (length - 1) / 2);
    return rules;
}

std::optional<RulesFault> Rules::fault() const
{
    if (width > largestSide || height > largestSide)
        return RulesFault::BoardTooLarge;
    if (border < 0 || innerWidth() < smallestSide || innerHeight() < smallestSide)
        return RulesFault::BoardTooSmall;
    if (length < 1 || !contains(head) || !contains(moved(head, opposite(heading), length - 1))
        || !contains(moved(head, heading)))
        return RulesFault::SnakeDoesNotFit;
    if (!(pace.startMs >= fastestMs))
        return RulesFault::TooFast;
    if (pace.startMs > slowestMs)
        return RulesFault::TooSlow;
    return std::nullopt;
}

} // namespace snake::game
