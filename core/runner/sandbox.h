#pragma once

#include "compiler.h"
#include "moment.h"
#include "stepmarks.h"

#include <optional>

namespace snake {

/// Runs one program at a time in a child process, in lockstep: the same program, seed and timed
/// keys give the same events, however the time is cut into calls. Calls block; use it from one
/// thread.
class Sandbox
{
public:
    /// Reasons to end an advance early.
    struct Stops
    {
        bool atFrame = false;
        /// Holds the program before this statement, counted from 1.
        qint64 step = 0;
        QList<MarkRange> breakpoints;
    };

    explicit Sandbox(const Board &board, Cancelled cancelled = {});
    /// With an unknown id, every run fails.
    explicit Sandbox(const QString &board, Cancelled cancelled = {});

    /// Ends any earlier run and stands before the program's first statement.
    void start(const Program &program, quint32 seed);

    /// Like `start`, but several times quicker for the program that ran last, since the engine
    /// keeps what it has compiled.
    void restart(const Program &program, quint32 seed);

    /// Plans a key change. One for a time that has passed happens as soon as possible.
    /// Returns the change as it will happen.
    KeyChange press(KeyChange change);
    /// Drops the key changes after now.
    void forgetKeys() { m_keys.clear(); }

    /// Runs through the millisecond `until`, or a second at most, so that replies stay small.
    /// A program that does not wait cannot be stopped, so events can lie beyond `now()`.
    [[nodiscard]] QList<Event> advance(Millis until) { return advance(until, {}); }
    [[nodiscard]] QList<Event> advance(Millis until, const Stops &stops);
    /// Changes nothing. It has no frame if the process is gone, and may have none before the
    /// first advance.
    [[nodiscard]] Moment look();

    /// How many statements have begun.
    [[nodiscard]] qint64 step() const { return m_step; }
    /// The mark of the statement that the program is held before.
    [[nodiscard]] std::optional<int> heldMark() const { return m_heldMark; }

    /// Everything through this millisecond has happened, unless it is held; -1 at the start.
    [[nodiscard]] Millis now() const { return m_now; }
    /// When something happens next if no further key is planned; nothing for never.
    [[nodiscard]] std::optional<Millis> nextActivity() const;
    /// The program has ended or failed, and no key can wake it.
    [[nodiscard]] bool finished() const { return m_finished; }

    /// Starts a spare process, for when a program has to be killed.
    void warmUp() { m_spare.replenish(); }

private:
    void reset();
    /// Gives the process up if none comes.
    [[nodiscard]] bool awaitAnswer();
    QList<Event> abandon(const Diagnostic &diagnostic);

    Cancelled m_cancelled;
    QString m_runner;
    SpareProcess m_spare;
    std::unique_ptr<ChildProcess> m_child;
    /// Why there is no process.
    Diagnostic m_loss{Problem::Crashed};
    Program m_program;
    /// In time order, and not sent yet.
    QList<KeyChange> m_keys;
    Millis m_now = -1;
    std::optional<Millis> m_next;
    bool m_finished = true;
    qint64 m_step = 0;
    std::optional<int> m_heldMark;
    /// A process that has seen a fault may be full of garbage, so it gets no further run.
    bool m_spoilt = false;
};

/// The two changes of a key that goes down at `time` and comes up 100 ms later.
[[nodiscard]] QList<KeyChange> tap(Millis time, const QString &key);

} // namespace snake
