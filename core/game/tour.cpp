#include "tour.h"

#include <algorithm>

namespace snake::game {
namespace {

/// Down the first column, then to and fro along the rows back up. With an odd height, the top two
/// rows are covered together in a zigzag, which needs an odd width and leaves out the corner.
std::vector<Cell> weave(int width, int height)
{
    const bool odd = height % 2 == 1;
    std::vector<Cell> cells;
    for (int y = odd ? 1 : 0; y < height; ++y)
        cells.push_back({0, y});
    for (int y = height - 1; y >= (odd ? 2 : 0); --y) {
        for (int i = 1; i < width; ++i)
            cells.push_back({(height - y) % 2 == 1 ? i : width - i, y});
    }
    for (int x = width - 1; odd && x >= 1; --x) {
        cells.push_back({x, 1 - x % 2});
        cells.push_back({x, x % 2});
    }
    return cells;
}

} // namespace

Tour::Tour(const Rules &rules, bool reversed)
    : m_width(rules.width), m_places(rules.width * rules.height)
{
    const int border = rules.border;
    const bool transposed = rules.innerHeight() % 2 == 1;
    for (const Cell cell : transposed ? weave(rules.innerHeight(), rules.innerWidth())
                                      : weave(rules.innerWidth(), rules.innerHeight()))
        m_cells.push_back(transposed ? Cell{cell.y + border, cell.x + border}
                                     : Cell{cell.x + border, cell.y + border});
    if (reversed)
        std::ranges::reverse(m_cells);

    for (int place = 0; place < size(); ++place)
        m_places[rules.indexOf(m_cells[place])] = place;
    if (size() < rules.capacity())
        m_places[rules.indexOf({border, border})] = placeOf({border + 1, border + 1});
}

} // namespace snake::game
