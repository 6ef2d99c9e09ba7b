#pragma once

#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <string_view>

namespace snake {

/// Memory that a parent and its child share, and use in turns. Whoever has the turn takes what is
/// there, leaves its own bytes and passes the turn. A check makes thousands of such rounds, and
/// through QProcess's pipes each takes several times as long.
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

    /// Whose turn it is, and whether the other side sleeps. See `MailboxEnd`.
    std::atomic<unsigned> turn;
    std::size_t size;
    std::array<char, 256 * 1024> bytes;
};

/// One side's way of taking turns. Most answers come in less time than falling asleep and waking
/// would add, so it watches for a moment before it sleeps on its event.
class MailboxEnd
{
public:
    /// The parent has the turn in new memory, which is all zeros.
    enum Side : unsigned { Parent, Child };

    MailboxEnd(Mailbox *box, Side side, HANDLE ownEvent, HANDLE othersEvent)
        : m_box(box), m_side(side), m_ownEvent(ownEvent), m_othersEvent(othersEvent)
    {
    }

    /// Gives the turn away, and tells whether it has come back within that time.
    bool pass(DWORD ms)
    {
        const unsigned other = m_side == Parent ? Child : Parent;
        if (m_credit < Clock::duration::zero()) {
            m_credit += creditForSleeping;
            if ((m_box->turn.exchange(other | asleep) & asleep) != 0
                && SignalObjectAndWait(m_othersEvent, m_ownEvent, ms, FALSE) != WAIT_OBJECT_0)
                return false;
        } else {
            if ((m_box->turn.exchange(other) & asleep) != 0)
                SetEvent(m_othersEvent);
            watch();
        }
        return await(ms);
    }

    /// Tells whether the turn has come within that time.
    bool await(DWORD ms)
    {
        // The event is only a reason to look: it may be left over from a wait that ran out.
        for (unsigned turn = m_box->turn; !isOurs(turn); turn = m_box->turn) {
            if (m_box->turn.compare_exchange_strong(turn, turn | asleep)
                && WaitForSingleObject(m_ownEvent, ms) != WAIT_OBJECT_0)
                return false;
        }
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr unsigned asleep = 2;
    static constexpr std::chrono::microseconds longestWatch{500};
    /// About what a watch saves under Wine.
    static constexpr std::chrono::microseconds creditForWatching{40};
    static constexpr std::chrono::microseconds creditForSleeping{5};
    static constexpr std::chrono::milliseconds mostCredit{20};

    [[nodiscard]] bool isOurs(unsigned turn) const { return (turn & ~asleep) == m_side; }

    /// A watch is in vain while a game plays by the clock, and on a busy computer it gives the core
    /// away for long. So one that lasts too long is paid for, and a side in debt sleeps at once.
    void watch()
    {
        const Clock::time_point start = Clock::now();
        Clock::duration spent{};
        // The other side may be waiting for this very core.
        for (; spent < longestWatch && !isOurs(m_box->turn); spent = Clock::now() - start)
            SwitchToThread();
        m_credit = spent < longestWatch
                       ? std::min<Clock::duration>(m_credit + creditForWatching, mostCredit)
                       : m_credit - spent;
    }

    Mailbox *m_box;
    Side m_side;
    HANDLE m_ownEvent;
    HANDLE m_othersEvent;
    Clock::duration m_credit = mostCredit;
};

} // namespace snake
