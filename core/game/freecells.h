#pragma once

#include "rules.h"

#include <vector>

namespace snake::game {

/// The cells of a board that nothing lies on. Every operation takes constant time, which is what
/// keeps moving and placing food independent of the snake's length.
class FreeCells
{
public:
    explicit FreeCells(const Rules &rules);

    [[nodiscard]] int count() const { return int(m_cells.size()); }
    /// In an order that depends only on what has been taken and released.
    [[nodiscard]] Cell operator[](int position) const { return m_cells[position]; }

    // These need a cell inside the board.
    [[nodiscard]] bool contains(Cell cell) const { return m_positions[indexOf(cell)] != taken; }
    void take(Cell cell);
    void release(Cell cell);

private:
    static constexpr int taken = -1;

    [[nodiscard]] int indexOf(Cell cell) const { return cell.y * m_width + cell.x; }

    int m_width;
    std::vector<Cell> m_cells;
    /// Where each cell of the board is in `m_cells`.
    std::vector<int> m_positions;
};

} // namespace snake::game
