#pragma once

#include "compiler.h"
#include "event.h"

#include <optional>

namespace snake {

/// Runs one program at a time in a child process, in lockstep: the same program, seed and timed
/// keys give the same events, however the time is cut into calls. Calls block; use it from one
/// thread.
class Sandbox
{
public:
    enum class Stop { AtTime, AtFrame };

    explicit Sandbox(const QString &board, Cancelled cancelled = {});

    /// Ends any earlier run and stands before the program's first statement.
    void start(const Program &program, quint32 seed);

    /// Like `start`, but several times quicker for the program that ran last, since the engine
    /// keeps what it has compiled. It also keeps any change made to JavaScript's own objects.
    void restart(const Program &program, quint32 seed);

    /// Plans a key change. One for a time that has passed happens as soon as possible.
    /// Returns the change as it will happen.
    KeyChange press(KeyChange change);

    /// Runs through the millisecond `until`, or a second at most, so that replies stay small.
    /// A program that does not wait cannot be stopped, so events can lie beyond `now()`.
    [[nodiscard]] QList<Event> advance(Millis until, Stop stop = Stop::AtTime);

    /// Everything through this millisecond has happened; -1 at the start.
    [[nodiscard]] Millis now() const { return m_now; }
    /// When something happens next if no further key is planned; nothing for never.
    [[nodiscard]] std::optional<Millis> nextActivity() const;
    /// The program has ended or failed, and no key can wake it.
    [[nodiscard]] bool finished() const { return m_finished; }

    /// Starts a spare process, for when a program has to be killed.
    void warmUp() { m_spare.replenish(); }

private:
    void reset();
    QList<Event> abandon(const Diagnostic &diagnostic);

    Cancelled m_cancelled;
    SpareProcess m_spare;
    std::unique_ptr<ChildProcess> m_child;
    Program m_program;
    /// In time order, and not sent yet.
    QList<KeyChange> m_keys;
    Millis m_now = -1;
    std::optional<Millis> m_next;
    bool m_finished = true;
};

/// The two changes of a key that goes down at `time` and comes up 100 ms later.
[[nodiscard]] QList<KeyChange> tap(Millis time, const QString &key);

} // namespace snake
