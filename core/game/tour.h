#pragma once

#include "rules.h"

#include <vector>

namespace snake::game {

/// A closed path through every cell of a board. A snake that follows it never meets itself.
///
/// No such path exists when both sides are odd. One corner then shares its place on the tour with
/// the cell diagonally beside it, and a snake may go through either.
class Tour
{
public:
    Tour(const Rules &rules, bool reversed);

    [[nodiscard]] int size() const { return int(m_cells.size()); }
    [[nodiscard]] Cell ahead(Cell cell, int steps) const
    {
        return m_cells[(placeOf(cell) + steps) % size()];
    }
    [[nodiscard]] int distance(Cell from, Cell to) const
    {
        return (placeOf(to) - placeOf(from) + size()) % size();
    }

private:
    [[nodiscard]] int placeOf(Cell cell) const { return m_places[cell.y * m_width + cell.x]; }

    int m_width;
    std::vector<Cell> m_cells;
    std::vector<int> m_places;
};

} // namespace snake::game
