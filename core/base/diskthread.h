#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace snake {

/// A thread for a disk that may be slow or hang for good. Jobs run in order, and their results
/// come back on the thread that made this object.
///
/// The destructor waits a moment for the jobs and then leaves them behind, so a job must own
/// all that it uses: capture values and shared pointers, never `this`. `done` may use anything
/// that outlives this object.
class DiskThread
{
public:
    DiskThread();
    ~DiskThread();
    DiskThread(const DiskThread &) = delete;
    DiskThread &operator=(const DiskThread &) = delete;

    /// Calls `done(job())`.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        post([job = std::move(job), done = std::move(done)]() mutable -> Reply {
            return [done, result = job()]() mutable { done(result); };
        });
    }

private:
    using Reply = std::function<void()>;
    struct Queue;

    void post(std::function<Reply()> job);

    QObject m_receiver;
    std::shared_ptr<Queue> m_queue;
};

} // namespace snake
