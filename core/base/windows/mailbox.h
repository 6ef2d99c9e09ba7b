#pragma once

#include <array>
#include <string_view>

namespace snake {

/// Memory that a parent and its child share, and use in turns. Whoever has the turn takes what is
/// there, leaves its own bytes, sets the other's event and waits for its own. A check makes
/// thousands of such rounds, and through QProcess's pipes each takes several times as long.
struct Mailbox
{
    /// The parent's first line on the pipe. The handles of the memory, of the child's event and of
    /// the parent's follow it.
    static constexpr std::string_view offer = "mailbox ";

    /// Gives how many of the bytes it had room for.
    std::size_t put(std::string_view text) { return size = text.copy(bytes.data(), bytes.size()); }
    /// The other side may have written any size, and may change it meanwhile.
    [[nodiscard]] std::string_view content() const
    {
        return std::string_view(bytes.data(), bytes.size()).substr(0, size);
    }

    std::size_t size;
    std::array<char, 256 * 1024> bytes;
};

} // namespace snake
