#include "backgroundreviewer.h"

namespace snake {

BackgroundReviewer::BackgroundReviewer(Delays delays)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(delays.beforeReviewMs);
    connect(&m_pause, &QTimer::timeout, this, &BackgroundReviewer::begin);

    m_idle.setSingleShot(true);
    m_idle.setInterval(delays.idleMs);
    m_idle.moveToThread(&m_thread);
    const auto rest = [this] {
        m_idle.stop();
        m_makeCode.reset();
    };
    connect(&m_idle, &QTimer::timeout, &m_idle, rest);
    connect(&m_thread, &QThread::finished, &m_idle, rest, Qt::DirectConnection);
}

BackgroundReviewer::~BackgroundReviewer()
{
    cancel();
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

void BackgroundReviewer::review(const QString &source)
{
    cancel();
    m_source = source;
    m_pause.start();
}

void BackgroundReviewer::cancel()
{
    ++m_request;
    m_pause.stop();
}

void BackgroundReviewer::begin()
{
    m_thread.start();
    QMetaObject::invokeMethod(
        &m_idle, [this, source = m_source, request = m_request.load()] { work(source, request); });
}

void BackgroundReviewer::work(const QString &source, int request)
{
    if (request != m_request)
        return;
    if (!m_makeCode)
        m_makeCode.emplace(MakeCode::Priority::Low);
    // An outdated review is left to finish, which is quicker than loading the compiler again.
    const auto outcome =
        m_makeCode->review(source, [this] { return m_thread.isInterruptionRequested(); });
    m_idle.start();
    if (!outcome)
        return;
    QMetaObject::invokeMethod(this, [this, request, refusal = outcome->refusal] {
        if (request == m_request)
            emit reviewed(refusal);
    });
}

} // namespace snake
