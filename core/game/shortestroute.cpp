#include "shortestroute.h"

#include <algorithm>
#include <queue>

namespace snake::game {

Route shortestRoute(const Game &game, const std::function<bool(Cell)> &isGoal,
                    const std::function<bool(Cell)> &isBlocked)
{
    const Rules &rules = game.rules();
    std::vector<std::optional<Direction>> arrivedBy(rules.width * rules.height);
    std::queue<std::pair<Cell, Direction>> frontier;
    for (frontier.emplace(game.head(), game.heading()); !frontier.empty(); frontier.pop()) {
        const auto [cell, heading] = frontier.front();
        // Straight on is tried first, which gives routes with few turns.
        for (const Direction direction :
             {heading, leftOf(heading), rightOf(heading), opposite(heading)}) {
            const Cell next = rules.neighbour(cell, direction);
            if (!rules.contains(next) || game.isOnSnake(next) || arrivedBy[rules.indexOf(next)]
                || (isBlocked && isBlocked(next))
                || (direction == opposite(heading) && rules.turning != Turning::Free)) {
                continue;
            }
            arrivedBy[rules.indexOf(next)] = direction;
            frontier.emplace(next, direction);
            if (!isGoal(next))
                continue;
            Route route;
            for (Cell at = next; at != game.head();
                 at = rules.neighbour(at, opposite(*arrivedBy[rules.indexOf(at)])))
                route.push_front(at);
            return route;
        }
    }
    return {};
}

Direction directionTo(const Rules &rules, Cell from, Cell to)
{
    const auto *found = std::ranges::find_if(
        allDirections, [&](Direction direction) { return rules.neighbour(from, direction) == to; });
    return found == allDirections.end() ? rules.heading : *found;
}

} // namespace snake::game
