#include "picture.h"

namespace snake {

Picture::Picture(std::initializer_list<game::Cell> cells)
{
    for (const game::Cell cell : cells)
        add(cell);
}

Picture::Picture(const Frame &frame, QChar background, int border)
{
    for (int y = border; y < frame.rows.size() - border; ++y) {
        const QString &row = frame.rows[y];
        for (int x = border; x < row.size() - border; ++x) {
            if (row[x] != background)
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
