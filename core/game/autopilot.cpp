#include "autopilot.h"

#include <algorithm>
#include <limits>

namespace snake::game {
namespace {

/// The snake as it would be after some moves. Knowing when the head entered each cell tells when
/// the tail will have left it, so looking ahead needs no copy of the game.
class Forecast
{
public:
    explicit Forecast(const Game &game)
        : m_rules(game.rules()),
          m_enteredAt(m_rules.width * m_rules.height, std::numeric_limits<int>::min() / 2),
          m_head(game.head()), m_heading(game.heading()),
          // A tail that kills is as good as one cell longer.
          m_length(game.length() + (m_rules.tailCellKills ? 1 : 0))
    {
        int time = 0;
        for (const Cell cell : game.body())
            m_enteredAt[m_rules.indexOf(cell)] = time--;
    }

    [[nodiscard]] Cell head() const { return m_head; }

    void enter(Cell cell)
    {
        m_heading = directionTo(m_rules, m_head, cell);
        m_head = cell;
        m_enteredAt[m_rules.indexOf(cell)] = ++m_now;
    }

    [[nodiscard]] bool canGo(Direction direction) const
    {
        const Cell cell = m_rules.neighbour(m_head, direction);
        return m_rules.contains(cell) && isFree(cell, 1, 0)
               && (direction != opposite(m_heading) || m_rules.turning == Turning::Free);
    }

    /// Whether the head, in `from` after `moves` more moves, could follow the tour for good, even
    /// if the snake grew by `spare` cells.
    [[nodiscard]] bool tourIsClear(const Tour &tour, Cell from, int moves, int spare) const
    {
        for (int steps = 1; steps < std::min(m_length + spare, tour.size()); ++steps) {
            if (!isFree(tour.ahead(from, steps), moves + steps, spare))
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] bool isFree(Cell cell, int inMoves, int spare) const
    {
        return m_now + inMoves - m_enteredAt[m_rules.indexOf(cell)] >= m_length + spare;
    }

    const Rules &m_rules;
    std::vector<int> m_enteredAt;
    Cell m_head;
    Direction m_heading;
    int m_length;
    int m_now = 0;
};

/// Food may turn up on the tour and cannot be dodged, so a short cut must leave room to grow.
int spareCells(const Rules &rules)
{
    constexpr int enough = 7;
    return rules.growth == Growth::Never ? 0 : std::clamp(rules.capacity() / 6, 2, enough);
}

Route directRoute(const Game &game, const Tour &tour, Cell food)
{
    const Rules &rules = game.rules();
    if (game.length() > rules.capacity() / 4)
        return {};
    const Route route = shortestRoute(game, [food](Cell cell) { return cell == food; });
    Forecast forecast(game);
    for (const Cell cell : route)
        forecast.enter(cell);
    return forecast.tourIsClear(tour, food, 0, spareCells(rules)) ? route : Route();
}

/// The safe cell beside the head that is furthest along the tour towards the food; failing that,
/// any that does not kill.
std::optional<Cell> nextOnTour(const Game &game, const Forecast &forecast, const Tour &tour,
                               Cell food)
{
    const Rules &rules = game.rules();
    std::optional<Cell> best;
    std::tuple<bool, int, bool> bestRank;
    for (const Direction direction : allDirections) {
        if (!forecast.canGo(direction))
            continue;
        const Cell cell = rules.neighbour(forecast.head(), direction);
        const int skip = tour.distance(forecast.head(), cell);
        const bool wins = cell == food && game.length() + 1 == rules.capacity();
        const bool cutsShort = game.length() < rules.capacity() / 2 && skip > 0
                               && (cell == food || skip < tour.distance(forecast.head(), food));
        const bool safe = skip == 1 || wins
                          || (cutsShort && forecast.tourIsClear(tour, cell, 1, spareCells(rules)));
        const std::tuple rank{!safe, tour.distance(cell, food), cell != food};
        if (!best || rank < bestRank) {
            best = cell;
            bestRank = rank;
        }
    }
    return best;
}

Route routeAlongTour(const Game &game, const Tour &tour, Cell food)
{
    Forecast forecast(game);
    Route route;
    while (forecast.head() != food && int(route.size()) < tour.size()) {
        const std::optional<Cell> next = nextOnTour(game, forecast, tour, food);
        if (!next)
            break;
        forecast.enter(*next);
        route.push_back(*next);
    }
    return route;
}

Tour tourFor(const Game &game)
{
    const Tour forwards(game.rules(), false);
    return Forecast(game).tourIsClear(forwards, game.head(), 0, 1) ? forwards
                                                                   : Tour(game.rules(), true);
}

} // namespace

Autopilot::Autopilot(const Game &game) : m_tour(tourFor(game)) {}

const Route &Autopilot::route(const Game &game)
{
    if (!m_route.empty() && m_route.front() == game.head())
        m_route.pop_front();
    // Someone else may have steered, or moved the food.
    const Rules &rules = game.rules();
    if (!m_route.empty()
        && (m_route.back() != game.food()
            || rules.neighbour(game.head(), directionTo(rules, game.head(), m_route.front()))
                   != m_route.front()))
        m_route.clear();
    if (!game.food() && !game.isOver())
        m_route = routeAlongTour(game, m_tour, m_tour.ahead(game.head(), 1));
    if (const std::optional<Cell> food = game.food(); m_route.empty() && food && !game.isOver()) {
        m_route = directRoute(game, m_tour, *food);
        if (m_route.empty())
            m_route = routeAlongTour(game, m_tour, *food);
    }
    return m_route;
}

void Autopilot::steer(Game &game)
{
    if (const Route &planned = route(game); !planned.empty())
        game.turn(directionTo(game.rules(), game.head(), planned.front()));
}

} // namespace snake::game
