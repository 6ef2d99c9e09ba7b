#pragma once

#include "childprocess.h"

#include <QDeadlineTimer>
#include <QThread>

#include <atomic>

namespace snake {

/// A thread for work that can be cancelled. Every job runs, in order, and results come back on the
/// thread that made this object. For a disk that may hang, use `DiskThread`.
///
/// The destructor cancels the jobs and waits for them, so they may use whatever outlives this
/// object: declare it after the members that they need.
class SerialWorker : public QObject
{
public:
    using Clock = std::chrono::steady_clock;

    explicit SerialWorker(QObject *parent = nullptr);
    ~SerialWorker() override;

    /// Calls `done(job(cancelled))`. If `cancel` comes first, `done` is not called.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        const Cancelled cancelled = [this, before = m_cancels.load()] {
            return before != m_cancels;
        };
        post([this, cancelled, job = std::move(job), done = std::move(done)]() mutable {
            QMetaObject::invokeMethod(
                this, [=, done = std::move(done), result = job(cancelled)]() mutable {
                    if (!cancelled())
                        done(result);
                });
        });
    }
    /// For a job that has no result.
    void post(std::function<void()> job);
    /// Moves an object to the thread, where its timers run between jobs, and deletes it there last.
    void adopt(QObject *object);

    /// Applies to every job so far.
    void cancel() { ++m_cancels; }
    /// For a job that would rather finish when it is cancelled, unless the destructor is waiting.
    [[nodiscard]] bool isClosing() const { return m_thread.isInterruptionRequested(); }
    /// When the running job began; now, if there is none.
    [[nodiscard]] Clock::time_point busySince() const;
    /// False if the jobs so far have not ended by the deadline. Results come with the next events.
    bool wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// For a worker that nobody will wait for.
    void deleteWhenDone();

private:
    std::atomic<int> m_cancels = 0;
    std::atomic<Clock::time_point> m_jobBegan = Clock::time_point::max();
    /// Starts with the first job.
    QThread m_thread;
    QObject m_inbox;
};

} // namespace snake
