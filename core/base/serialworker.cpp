#include "serialworker.h"

#include <QSemaphore>

namespace snake {

SerialWorker::SerialWorker(QObject *parent) : QObject(parent)
{
    m_inbox.moveToThread(&m_thread);
}

SerialWorker::~SerialWorker()
{
    cancel();
    m_thread.requestInterruption();
    wait();
    m_thread.quit();
    m_thread.wait();
}

void SerialWorker::post(std::function<void()> job)
{
    auto timed = [this, job = std::move(job)] {
        m_jobBegan = Clock::now();
        job();
        m_jobBegan = Clock::time_point::max();
    };
    QMetaObject::invokeMethod(&m_inbox, std::move(timed), Qt::QueuedConnection);
    m_thread.start();
}

void SerialWorker::adopt(QObject *object)
{
    object->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, object, &QObject::deleteLater);
    m_thread.start();
}

SerialWorker::Clock::time_point SerialWorker::busySince() const
{
    return std::min(m_jobBegan.load(), Clock::now());
}

bool SerialWorker::wait(QDeadlineTimer deadline)
{
    if (!m_thread.isRunning())
        return true;
    const auto reached = std::make_shared<QSemaphore>();
    post([reached] { reached->release(); });
    return reached->tryAcquire(1, int(deadline.remainingTime()));
}

void SerialWorker::deleteWhenDone()
{
    // Behind the results in this thread's queue, which a deferred deletion could overtake.
    post([this] { QMetaObject::invokeMethod(this, [this] { deleteLater(); }); });
}

} // namespace snake
