#include "tracker.h"

namespace snake {

Tracker::Tracker(const game::Rules &rules, Food food)
    : m_game(rules), m_kind(food), m_snakeAtPlacing(m_game)
{
}

Picture Tracker::picture() const
{
    return m_food ? Picture(m_game) + *m_food : Picture(m_game);
}

Tracker Tracker::after(game::Direction direction) const
{
    Tracker next = *this;
    next.m_game.turn(direction);
    next.m_game.move();
    if (next.m_game.score() > m_game.score()) {
        next.m_food.reset();
        next.m_snakeAtPlacing = Picture(next.m_game);
        next.m_placedAtMove = next.m_game.moves();
    }
    return next;
}

std::optional<Tracker> Tracker::afterUnseenFood(game::Direction direction) const
{
    Tracker fed = *this;
    if (m_kind != Food::Eaten || m_food
        || !fed.m_game.putFood(m_game.rules().neighbour(m_game.head(), direction)))
        return std::nullopt;
    return fed.after(direction);
}

std::optional<Tracker> Tracker::seenAs(const Picture &seen) const
{
    const Picture snake(m_game);
    const Picture rest = seen - snake;
    if (!seen.contains(snake) || rest.count() > (m_kind == Food::None ? 0 : 1))
        return std::nullopt;
    if (rest.isBlank() || m_food == rest.cells().first())
        return *this;
    if (m_food)
        return std::nullopt;

    Tracker informed = *this;
    informed.m_food = rest.cells().first();
    if (m_kind == Food::Eaten)
        informed.m_game.putFood(rest.cells().first());
    return informed;
}

} // namespace snake
