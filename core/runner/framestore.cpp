#include "framestore.h"

#include <QDataStream>

namespace snake {
namespace {

/// Small enough to pack or unpack a page in a millisecond or two.
constexpr qint64 framesInPage = 128;
constexpr qsizetype bytesInPage = 128 * 1024;

Frame readFrame(QDataStream &stream)
{
    Frame frame;
    stream >> frame.rows >> frame.levels >> frame.colours >> frame.drawing;
    return frame;
}

Frame frameInPage(const QByteArray &page, qint64 index)
{
    QDataStream stream(page);
    for (qint64 skipped = 0; skipped < index; ++skipped)
        readFrame(stream);
    return readFrame(stream);
}

} // namespace

void FrameStore::append(const Frame &frame)
{
    QDataStream stream(&m_open, QIODevice::Append);
    stream << frame.rows << frame.levels << frame.colours << frame.drawing;
    m_last = frame;
    if (++m_end - m_openFirst < framesInPage && m_open.size() < bytesInPage)
        return;
    // A copy, since what qCompress gives has kept room for the whole page.
    const QByteArray packed = qCompress(std::exchange(m_open, {}));
    m_pages.push_back({std::exchange(m_openFirst, m_end), m_end, {packed.data(), packed.size()}});
    m_packedBytes += packed.size();
}

void FrameStore::truncate(qint64 count)
{
    if (count >= size())
        return;
    m_end = m_first + count;
    for (; m_openFirst > m_end; m_pages.pop_back()) {
        const Page &page = m_pages.back();
        m_packedBytes -= page.packed.size();
        m_openFirst = page.first;
        if (page.first <= m_end)
            m_open = qUncompress(page.packed);
    }
    QDataStream stream(m_open);
    for (qint64 number = m_openFirst; number < m_end; ++number)
        readFrame(stream);
    m_open = m_open.first(stream.device()->pos());
    m_last = count > 0 ? unpack(m_end - 1) : Frame();
}

void FrameStore::dropFirst()
{
    ++m_first;
    if (!m_pages.empty() && m_pages.front().end <= m_first) {
        m_packedBytes -= m_pages.front().packed.size();
        m_pages.pop_front();
    }
}

Frame FrameStore::at(qint64 index) const
{
    if (index < 0 || index >= size())
        return {};
    return index == size() - 1 ? m_last : unpack(m_first + index);
}

Frame FrameStore::unpack(qint64 number) const
{
    if (number >= m_openFirst)
        return frameInPage(m_open, number - m_openFirst);
    const Page &page = *std::ranges::upper_bound(m_pages, number, {}, &Page::end);
    return frameInPage(qUncompress(page.packed), number - page.first);
}

qint64 FrameStore::excessOver(qint64 bytes) const
{
    qint64 kept = m_packedBytes;
    qint64 excess = 0;
    for (auto page = m_pages.begin(); kept > bytes; ++page) {
        kept -= page->packed.size();
        excess = page->end - m_first;
    }
    return excess;
}

} // namespace snake
