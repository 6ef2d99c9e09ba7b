#pragma once

#include "referee.h"
#include "serialworker.h"

namespace snake {

/// Judges on another thread, so that a check never blocks the window.
class BackgroundReferee : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundReferee(const Course &course);

    /// Starts the processes of the next check, which ends them.
    void warmUp();
    /// Gives up any check that is under way.
    void judge(const QString &source, Place place);
    void cancel() { m_worker.cancel(); }

signals:
    void judged(const snake::Verdict &verdict);

private:
    class Bench;

    /// Belongs to the worker, and is used only on its thread.
    Bench *m_bench;
    SerialWorker m_worker;
};

} // namespace snake
