#include "tracker.h"

namespace snake {

Tracker::Tracker(const game::Rules &rules, Food food)
    : m_game(std::make_shared<game::Game>(rules)), m_kind(food), m_snakeAtPlacing(game())
{
}

Picture Tracker::picture() const
{
    return m_food ? Picture(game()) + *m_food : Picture(game());
}

Tracker Tracker::after(game::Direction direction) const
{
    return moving(game(), direction);
}

std::optional<Tracker> Tracker::afterUnseenFood(game::Direction direction) const
{
    if (m_kind != Food::Eaten || m_food)
        return std::nullopt;
    game::Game fed = game();
    if (!fed.putFood(fed.rules().neighbour(fed.head(), direction)))
        return std::nullopt;
    return moving(std::move(fed), direction);
}

Tracker Tracker::moving(game::Game game, game::Direction direction) const
{
    game.turn(direction);
    game.move();
    Tracker next = *this;
    if (game.score() > m_game->score()) {
        next.m_food.reset();
        next.m_snakeAtPlacing = Picture(game);
        next.m_placedAtMove = game.moves();
    }
    next.m_game = std::make_shared<game::Game>(std::move(game));
    return next;
}

std::optional<Tracker> Tracker::seenAs(const Picture &seen) const
{
    const Picture snake(game());
    const Picture rest = seen - snake;
    if (!seen.contains(snake) || rest.count() > (m_kind == Food::None ? 0 : 1))
        return std::nullopt;
    if (rest.isBlank() || m_food == rest.cells().first())
        return *this;
    if (m_food)
        return std::nullopt;

    Tracker informed = *this;
    informed.m_food = rest.cells().first();
    if (m_kind == Food::Eaten) {
        const auto fed = std::make_shared<game::Game>(game());
        fed->putFood(rest.cells().first());
        informed.m_game = fed;
    }
    return informed;
}

Picture Tracker::likelyFood(const Picture &seen) const
{
    constexpr qsizetype mostStrays = 25;
    const Picture snake(game());
    const Picture strays = seen - snake;
    // A snake of one cell is far from all others too.
    if (!awaitsFood() || snake.count() < 2 || seen.count() < 2 || strays.count() > mostStrays)
        return {};
    Picture alone;
    for (const game::Cell cell : strays.cells()) {
        const auto isNear = [cell](game::Cell other) {
            return std::abs(other.x - cell.x) <= 1 && std::abs(other.y - cell.y) <= 1;
        };
        if (std::ranges::count_if(seen.cells(), isNear) == 1)
            alone = alone + cell;
    }
    return alone.count() == 1 && seen - alone != snake ? alone : Picture();
}

} // namespace snake
