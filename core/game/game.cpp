#include "game.h"

namespace snake::game {

Game::Game(const Rules &rules)
    : m_rules(rules), m_free(rules), m_heading(rules.heading), m_intervalMs(rules.pace.startMs)
{
    for (int behind = rules.length - 1; behind >= 0; --behind)
        addHead(moved(rules.head, opposite(rules.heading), behind));
}

Game::Game(const Rules &rules, std::uint32_t seed) : Game(rules)
{
    m_random.emplace(seed);
    placeFood();
}

bool Game::turn(Direction direction)
{
    const size_t room = m_rules.turning == Turning::Relative ? 1 : 2;
    const bool reverses =
        direction == opposite(plannedHeading()) && m_rules.turning != Turning::Free;
    if (isOver() || m_turns.size() == room || direction == plannedHeading() || reverses)
        return false;
    m_turns.push_back(direction);
    return true;
}

bool Game::putFood(Cell cell)
{
    if (!m_rules.contains(cell) || isOnSnake(cell))
        return false;
    m_food = cell;
    return true;
}

Outcome Game::move()
{
    if (isOver())
        return m_outcome;
    if (!m_turns.empty()) {
        m_heading = m_turns.front();
        m_turns.erase(m_turns.begin());
    }
    ++m_moves;
    m_outcome = advance();
    m_intervalMs = m_rules.pace.after(m_intervalMs, m_outcome == Outcome::Ate);
    return m_outcome;
}

Outcome Game::advance()
{
    const Cell next = m_rules.neighbour(head(), m_heading);
    if (m_rules.edges == Edges::Kill && !m_rules.contains(next))
        return Outcome::HitWall;
    const bool eats = next == m_food;
    const bool grows = m_growsNext || (eats && m_rules.growth == Growth::AtOnce);
    const bool followsTail = next == m_body.back() && !grows && !m_rules.tailCellKills;
    if (isOnSnake(next) && !followsTail)
        return Outcome::HitSelf;

    if (!grows)
        dropTail();
    addHead(next);
    m_growsNext = eats && m_rules.growth == Growth::NextMove;
    if (!eats)
        return Outcome::Moved;

    ++m_score;
    m_food.reset();
    if (length() >= m_rules.capacity())
        return Outcome::Won;
    placeFood();
    return Outcome::Ate;
}

void Game::addHead(Cell cell)
{
    m_body.push_front(cell);
    if (m_rules.contains(cell))
        m_free.take(cell);
}

void Game::dropTail()
{
    if (m_rules.contains(m_body.back()))
        m_free.release(m_body.back());
    m_body.pop_back();
}

void Game::placeFood()
{
    // The standard fixes mt19937's numbers but not what its distributions make of them.
    if (m_random && m_rules.hasFood)
        m_food = m_free[int((std::uint64_t((*m_random)()) * m_free.count()) >> 32)];
}

} // namespace snake::game
