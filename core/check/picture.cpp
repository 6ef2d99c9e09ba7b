#include "picture.h"

namespace snake {
namespace {

bool comesBefore(game::Cell a, game::Cell b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

} // namespace

Picture::Picture(std::initializer_list<game::Cell> cells)
{
    for (const game::Cell cell : cells)
        add(cell);
}

Picture::Picture(const Frame &frame, QChar background, int border)
{
    for (int y = border; y < frame.rows.size() - border; ++y) {
        const QString &row = frame.rows[y];
        if (row.count(background) == row.size())
            continue;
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

bool Picture::contains(const Picture &other) const
{
    return std::ranges::includes(m_cells, other.m_cells, comesBefore);
}

Picture Picture::operator+(game::Cell cell) const
{
    Picture sum = *this;
    sum.add(cell);
    return sum;
}

Picture Picture::operator-(const Picture &other) const
{
    Picture rest;
    std::ranges::set_difference(m_cells, other.m_cells, std::back_inserter(rest.m_cells),
                                comesBefore);
    return rest;
}

void Picture::add(game::Cell cell)
{
    const auto place = std::ranges::lower_bound(m_cells, cell, comesBefore);
    if (place == m_cells.end() || *place != cell)
        m_cells.insert(place, cell);
}

} // namespace snake
