#include "diskthread.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace snake {

/// Served by a plain thread, since a QThread cannot be abandoned.
struct DiskThread::Queue
{
    void serve()
    {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return closing || !jobs.empty(); });
            if (jobs.empty())
                return;
            const std::function<Reply()> job = std::move(jobs.front());
            busySince = std::chrono::steady_clock::now();
            lock.unlock();
            const Reply reply = job();
            lock.lock();
            jobs.pop_front();
            busySince.reset();
            if (!closing)
                QMetaObject::invokeMethod(receiver, reply, Qt::QueuedConnection);
            changed.notify_all();
        }
    }

    std::mutex mutex;
    std::condition_variable changed;
    /// The first stays until it is done.
    std::deque<std::function<Reply()>> jobs;
    QObject *receiver = nullptr;
    bool closing = false;
    std::optional<std::chrono::steady_clock::time_point> busySince;
    std::thread thread;
};

DiskThread::DiskThread() : m_queue(std::make_shared<Queue>())
{
    m_queue->receiver = &m_receiver;
}

DiskThread::~DiskThread()
{
    if (!m_queue->thread.joinable())
        return;
    constexpr std::chrono::milliseconds patience(1500);
    std::unique_lock lock(m_queue->mutex);
    m_queue->closing = true;
    m_queue->changed.notify_all();
    const auto deadline = m_queue->busySince.value_or(std::chrono::steady_clock::now()) + patience;
    const bool done =
        m_queue->changed.wait_until(lock, deadline, [this] { return m_queue->jobs.empty(); });
    lock.unlock();
    if (done)
        m_queue->thread.join();
    else
        m_queue->thread.detach();
}

void DiskThread::post(std::function<Reply()> job)
{
    const std::scoped_lock lock(m_queue->mutex);
    m_queue->jobs.push_back(std::move(job));
    m_queue->changed.notify_all();
    if (!m_queue->thread.joinable())
        m_queue->thread = std::thread([queue = m_queue] { queue->serve(); });
}

} // namespace snake
