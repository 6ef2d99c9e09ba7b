#pragma once

#include "serialworker.h"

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
    ~DiskThread()
    {
        constexpr std::chrono::milliseconds patience(1500);
        m_worker->cancel();
        if (!m_worker->wait(m_worker->busySince() + patience))
            m_worker.release()->deleteWhenDone();
    }

    /// Calls `done(job())`.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        m_worker->run([job = std::move(job)](const Cancelled &) mutable { return job(); },
                      std::move(done));
    }

private:
    std::unique_ptr<SerialWorker> m_worker = std::make_unique<SerialWorker>();
};

} // namespace snake
