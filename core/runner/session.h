#pragma once

#include "batchrun.h"

namespace snake {

/// A run that can be taken to any moment, forwards or backwards. Nothing is stored but the seed
/// and the keys: going back runs the program again from its start. Calls block.
class Session
{
public:
    /// `superseded` is asked between slices of a long journey, which then ends early.
    Session(const QString &board, const Cancelled &cancelled, Cancelled superseded = {});

    void start(const Program &program, quint32 seed, const QList<KeyChange> &keys = {});
    /// Keys come in the order given, and never before now. Returns the change as it will happen.
    KeyChange press(KeyChange change);
    /// Forgets the keys and events after now, so that the run can take another course.
    /// Gives the number of events that remain.
    qint64 branch();

    /// A slice of ordinary play. It holds at a breakpoint, or after one statement if asked to.
    void play(Millis until, bool oneStatement = false);
    void setBreakpoints(const QList<int> &lines);
    [[nodiscard]] bool isAtBreakpoint() const;

    void goToTime(Millis time);
    /// To just before that statement, or to the end of the millisecond `latest` if that is sooner.
    void goToStep(qint64 step, Millis latest);
    /// These stay where they are if there is nothing to go to within a minute.
    void stepForward();
    void stepBack();
    void goToNextFrame();

    [[nodiscard]] Moment look() { return m_sandbox.look(); }
    /// The events that no earlier pass has produced.
    [[nodiscard]] QList<Event> takeNews() { return std::exchange(m_news, {}); }
    [[nodiscard]] const Sandbox &sandbox() const { return m_sandbox; }
    [[nodiscard]] const QString &source() const { return m_program.source; }
    /// Its length is the furthest that the run has been.
    [[nodiscard]] const RunPlan &plan() const { return m_plan; }
    void warmUp() { m_sandbox.warmUp(); }

private:
    void rewind();
    /// Gives whether a frame came.
    bool advance(Millis until, const Sandbox::Stops &stops);
    [[nodiscard]] bool mayGoOn(Millis until) const;
    [[nodiscard]] bool isActiveBefore(Millis time) const;

    Sandbox m_sandbox;
    Cancelled m_superseded;
    Program m_program;
    RunPlan m_plan;
    QList<int> m_breakpointLines;
    QList<MarkRange> m_breakpoints;
    /// Events in this pass, and in the furthest.
    qint64 m_passed = 0;
    qint64 m_known = 0;
    QList<Event> m_news;
};

} // namespace snake
