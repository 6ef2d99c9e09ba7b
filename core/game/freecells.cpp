#include "freecells.h"

namespace snake::game {

FreeCells::FreeCells(const Rules &rules)
    : m_width(rules.width), m_positions(rules.width * rules.height, taken)
{
    for (int y = 0; y < rules.height; ++y) {
        for (int x = 0; x < rules.width; ++x) {
            if (rules.contains({x, y}))
                release({x, y});
        }
    }
}

void FreeCells::take(Cell cell)
{
    const int position = m_positions[indexOf(cell)];
    m_cells[position] = m_cells.back();
    m_positions[indexOf(m_cells.back())] = position;
    m_cells.pop_back();
    m_positions[indexOf(cell)] = taken;
}

void FreeCells::release(Cell cell)
{
    m_positions[indexOf(cell)] = count();
    m_cells.push_back(cell);
}

} // namespace snake::game
