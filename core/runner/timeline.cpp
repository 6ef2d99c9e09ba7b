#include "timeline.h"

namespace snake {
namespace {

/// A move lights a head, and perhaps new food.
constexpr int mostLitByAMove = 3;

int newlyLit(const Frame &frame, const QList<const Frame *> &earlier)
{
    int count = 0;
    for (int y = 0; y < frame.rows.size(); ++y) {
        if (!earlier.isEmpty() && frame.rows[y] == earlier.first()->rows.value(y))
            continue;
        for (int x = 0; x < frame.rows[y].size(); ++x) {
            const auto isLit = [x, y](const Frame *other) {
                return y < other->rows.size() && x < other->rows[y].size()
                       && other->rows[y][x] != '.';
            };
            count += isLit(&frame) && std::ranges::none_of(earlier, isLit) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

void Timeline::add(const QList<Event> &events, Millis now)
{
    for (const Event &event : events) {
        if (const auto *frame = event.as<Frame>()) {
            addFrame(event.time, *frame);
        } else if (const auto *printed = event.as<Printed>()) {
            if (printed->text.contains("game over", Qt::CaseInsensitive))
                noteCrash(event.time);
        } else if (const auto *tone = event.as<Tone>(); tone && tone->hertz > 0) {
            m_tones.push_back({event.time, m_count, {}});
        } else if (event.as<Diagnostic>()) {
            noteCrash(event.time);
        }
        ++m_count;
    }
    m_end = std::max(m_end, now);
    trim();
}

void Timeline::addFrame(Millis time, Frame frame)
{
    qint64 bytes = frame.drawing.size() + frame.rows.size() * qint64(sizeof(QString));
    if (!m_frames.empty()) {
        const Frame &before = m_frames.back().value;
        if (newlyLit(frame, {&before}) > mostLitByAMove
            || (frame.isBlank() && newlyLit(before, {&frame}) > mostLitByAMove))
            noteCrash(time);
        // A move changes two rows of a large grid; the rest share their text.
        for (int y = 0; y < frame.rows.size(); ++y) {
            if (frame.rows[y] == before.rows.value(y))
                frame.rows[y] = before.rows.value(y);
            else
                bytes += frame.rows[y].size() * qint64(sizeof(QChar));
        }
        bytes += m_frames.back().bytesSoFar;
    }
    m_frames.push_back({time, m_count, std::move(frame), bytes});
}

/// Looks back for the last frame that lit a cell which the two before it had dark. Blinking does
/// not.
void Timeline::noteCrash(Millis time)
{
    constexpr size_t mostFramesInAMove = 40;
    for (size_t i = m_frames.size(); i-- > 1 && m_frames.size() - i < mostFramesInAMove;) {
        const Frame &frame = m_frames[i].value;
        const Frame &before = m_frames[i - 1].value;
        if (newlyLit(frame, {&before}) > mostLitByAMove
            || newlyLit(before, {&frame}) > mostLitByAMove)
            return;
        if (m_frames[i].time < time
            && newlyLit(frame, {&before, &m_frames[i > 1 ? i - 2 : 0].value}) > 0) {
            m_crashes.push_back({time, m_count, m_frames[i].time});
            return;
        }
    }
}

void Timeline::addPress(const KeyChange &change)
{
    if (change.down)
        m_presses.push_back({change.time, 0, change.key});
    trim();
}

void Timeline::forget(qint64 events, Millis now)
{
    const auto isForgotten = [events](const auto &entry) { return entry.index >= events; };
    std::erase_if(m_frames, isForgotten);
    std::erase_if(m_tones, isForgotten);
    std::erase_if(m_crashes, isForgotten);
    std::erase_if(m_presses, [now](const auto &press) { return press.time > now; });
    m_count = events;
    m_end = std::max<Millis>(now, 0);
    m_start = std::min(m_start, m_end);
}

void Timeline::trim()
{
    m_start = std::max(m_start, m_end - longest);
    if (m_frames.size() > mostEntries)
        m_start = std::max(m_start, m_frames[m_frames.size() - mostEntries].time);
    if (!m_frames.empty()) {
        const auto oldestAffordable = std::ranges::lower_bound(
            m_frames, m_frames.back().bytesSoFar - mostFrameBytes, {}, &Entry<Frame>::bytesSoFar);
        if (oldestAffordable != m_frames.begin())
            m_start = std::max(m_start, oldestAffordable->time);
    }
    // The frame that is showing at the start stays.
    while (m_frames.size() > 1 && m_frames[1].time <= m_start)
        m_frames.pop_front();
    const auto dropOld = [this](auto &entries) {
        while (!entries.empty() && (entries.front().time < m_start || entries.size() > mostEntries))
            entries.pop_front();
    };
    dropOld(m_tones);
    dropOld(m_presses);
    dropOld(m_crashes);
}

Timeline::Frames::const_iterator Timeline::firstFrameAfter(Millis time) const
{
    return std::ranges::upper_bound(m_frames, time, {}, &Entry<Frame>::time);
}

Frame Timeline::frameAt(Millis time) const
{
    const auto after = firstFrameAfter(time);
    return after == m_frames.begin() ? Frame() : std::prev(after)->value;
}

std::optional<Millis> Timeline::frameBefore(Millis time) const
{
    const auto after = firstFrameAfter(time);
    return after - m_frames.begin() < 2
               ? std::nullopt
               : std::optional(std::max(std::prev(after, 2)->time, m_start));
}

QList<Timeline::Mark> Timeline::marks(Millis spacing) const
{
    QList<Mark> found;
    for (const auto *entries : {&m_tones, &m_presses}) {
        for (auto it = entries->begin(); it != entries->end() && it->time <= m_end;) {
            found << Mark{it->time, it->value};
            it = std::ranges::upper_bound(it, entries->end(), it->time + spacing, {},
                                          &Entry<QString>::time);
        }
    }
    return found;
}

bool Timeline::isAfterCrash(Millis time) const
{
    if (m_crashes.empty() || time < m_crashes.back().time)
        return false;
    for (auto it = firstFrameAfter(m_crashes.back().time), end = firstFrameAfter(time); it != end;
         ++it) {
        // A new game begins with a small picture; a skull, a score or a start screen is not small.
        const int lit = newlyLit(it->value, {});
        // On a board that is too large for scrolling text to look like it, a move tells as well.
        const bool moved = it != m_frames.begin() && it->value.rows.size() > 5
                           && newlyLit(it->value, {&std::prev(it)->value}) == 1
                           && newlyLit(std::prev(it)->value, {&it->value}) == 1;
        if (moved || (lit > 0 && lit <= mostLitByAMove + 1))
            return false;
    }
    return true;
}

std::optional<Millis> Timeline::moveBeforeCrash() const
{
    return m_crashes.empty() ? std::nullopt
                             : std::optional(std::max(m_crashes.back().value, m_start));
}

} // namespace snake
