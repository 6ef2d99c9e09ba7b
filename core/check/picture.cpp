#include "picture.h"

namespace snake {

Picture::Picture(std::initializer_list<game::Cell> cells)
{
    for (const game::Cell cell : cells)
        add(cell);
}

Picture::Picture(const Frame &frame)
{
    for (int y = 0; y < frame.rows.size(); ++y) {
        for (int x = 0; x < frame.rows[y].size(); ++x) {
            if (frame.rows[y][x] != '.')
                m_cells << game::Cell{x, y};
        }
    }
}

Picture::Picture(const game::Game &game)
{
    for (const game::Cell cell : game.body()) {
        if (game.rules().contains(cell))
            add(cell);
    }
}

QString Picture::toString() const
{
    QStringList parts;
    for (const game::Cell cell : m_cells)
        parts << QString("(%1,\u00a0%2)").arg(cell.x).arg(cell.y);
    return parts.join(' ');
}

Picture Picture::operator+(game::Cell cell) const
{
    Picture sum = *this;
    sum.add(cell);
    return sum;
}

Picture Picture::operator-(const Picture &other) const
{
    Picture rest = *this;
    rest.m_cells.removeIf([&](game::Cell cell) { return other.m_cells.contains(cell); });
    return rest;
}

void Picture::add(game::Cell cell)
{
    const auto place = std::ranges::find_if(m_cells, [cell](game::Cell other) {
        return std::tie(other.y, other.x) >= std::tie(cell.y, cell.x);
    });
    if (place == m_cells.end() || *place != cell)
        m_cells.insert(place, cell);
}

} // namespace snake
