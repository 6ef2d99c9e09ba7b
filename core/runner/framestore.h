#pragma once

#include "event.h"

#include <deque>

namespace snake {

/// A queue of frames, kept in compressed pages: a game's frames are so alike that each then takes
/// some tens of bytes.
class FrameStore
{
public:
    void append(const Frame &frame);
    /// Keeps the first `count` frames.
    void truncate(qint64 count);
    void dropFirst();

    /// Empty if there is none at that index. The last is at hand; any other unpacks a page.
    [[nodiscard]] Frame at(qint64 index) const;
    [[nodiscard]] qint64 size() const { return m_end - m_first; }
    /// How many of the first frames must go for the full pages to fit in that many bytes.
    [[nodiscard]] qint64 excessOver(qint64 bytes) const;

private:
    /// Frames that are packed together, numbered from the first that was ever appended.
    struct Page
    {
        qint64 first = 0;
        qint64 end = 0;
        QByteArray packed;
    };

    [[nodiscard]] Frame unpack(qint64 number) const;

    std::deque<Page> m_pages;
    qint64 m_packedBytes = 0;
    /// The page that is being filled, and the number of its first frame.
    QByteArray m_open;
    qint64 m_openFirst = 0;
    qint64 m_first = 0;
    qint64 m_end = 0;
    Frame m_last;
};

} // namespace snake
