#include "terminalscreen.h"

#include <vterm.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>

namespace snake {
namespace {

constexpr int columns = 80;
constexpr int rows = 24;
constexpr std::pair<int, int> undamaged{columns * rows, 0};
/// xterm's.
constexpr std::array<int, 16> palette{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                      0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                      0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};

/// A cell's character, colour, background and boldness.
using Glyph = std::array<int, 4>;

/// A libvterm terminal that reports the cells which have changed.
class Screen
{
public:
    Screen()
    {
        static const VTermScreenCallbacks callbacks{
            .damage = noteDamage, .settermprop = noteProperty, .bell = noteBell};
        vterm_set_utf8(m_terminal.get(), 1);
        vterm_screen_enable_altscreen(m_screen, 1);
        vterm_screen_set_callbacks(m_screen, &callbacks, this);
        vterm_screen_reset(m_screen, 1);
        m_damaged = undamaged;
        m_reported.fill({0, -1, -1, 0});
    }

    std::string write(const std::string &text)
    {
        vterm_input_write(m_terminal.get(), text.data(), text.size());
        VTermPos cursor;
        vterm_state_get_cursorpos(vterm_obtain_state(m_terminal.get()), &cursor);
        std::string cells;
        const auto [first, end] = std::exchange(m_damaged, undamaged);
        for (int index = first; index < end; ++index) {
            if (const Glyph glyph = glyphAt(index);
                std::exchange(m_reported[index], glyph) != glyph) {
                cells += (cells.empty() ? "[" : ",[") + std::to_string(index);
                for (const int value : glyph)
                    cells += ',' + std::to_string(value);
                cells += ']';
            }
        }
        return R"({"bells":)" + std::to_string(std::exchange(m_bells, 0)) + R"(,"cursor":)"
               + std::to_string(m_showsCursor ? cursor.row * columns + cursor.col : -1)
               + R"(,"cells":[)" + cells + "]}";
    }

private:
    static int noteDamage(VTermRect area, void *self)
    {
        auto &[first, end] = static_cast<Screen *>(self)->m_damaged;
        first = std::clamp(area.start_row * columns + area.start_col, 0, first);
        end = std::clamp((area.end_row - 1) * columns + area.end_col, end, columns * rows);
        return 1;
    }

    static int noteProperty(VTermProp property, VTermValue *value, void *self)
    {
        if (property == VTERM_PROP_CURSORVISIBLE)
            static_cast<Screen *>(self)->m_showsCursor = value->boolean != 0;
        return 1;
    }

    static int noteBell(void *self) { return ++static_cast<Screen *>(self)->m_bells; }

    [[nodiscard]] int rgb(VTermColor colour) const
    {
        if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
            return -1;
        if (VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx < palette.size())
            return palette[colour.indexed.idx];
        vterm_screen_convert_color_to_rgb(m_screen, &colour);
        return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
    }

    [[nodiscard]] Glyph glyphAt(int index) const
    {
        VTermScreenCell cell;
        vterm_screen_get_cell(m_screen, {index / columns, index % columns}, &cell);
        int ink = rgb(cell.fg);
        int paper = rgb(cell.bg);
        if (cell.attrs.reverse)
            paper = std::exchange(ink, std::max(paper, 0)) < 0 ? palette[7] : rgb(cell.fg);
        // The second half of a wide character has no code point.
        const uint32_t character = cell.chars[0] > 0x10ffff ? 0 : cell.chars[0];
        return {int(character), ink, paper, int(cell.attrs.bold)};
    }

    std::unique_ptr<VTerm, decltype(&vterm_free)> m_terminal{vterm_new(rows, columns), vterm_free};
    VTermScreen *m_screen = vterm_obtain_screen(m_terminal.get());
    /// The cells from the first until before the second may have changed.
    std::pair<int, int> m_damaged = undamaged;
    std::array<Glyph, columns * rows> m_reported{};
    int m_bells = 0;
    bool m_showsCursor = true;
};

} // namespace

std::string writeToTerminal(const std::string &text)
{
    static std::unique_ptr<Screen> screen;
    if (!screen || text.empty())
        screen = std::make_unique<Screen>();
    return screen->write(text);
}

} // namespace snake
