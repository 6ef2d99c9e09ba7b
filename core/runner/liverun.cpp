#include "liverun.h"

#include "liveworker.h"

namespace snake {

LiveRun::LiveRun(const QString &board, QObject *parent)
    : QObject(parent), m_worker(new LiveWorker(board, m_request))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_worker, &LiveWorker::warmUp);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &LiveWorker::started, this, [this](int request) {
        if (request != m_request)
            return;
        emit started();
        setState(State::Running);
    });
    connect(m_worker, &LiveWorker::rejected, this,
            [this](int request, const Diagnostic &diagnostic) {
                if (request == m_request)
                    emit rejected(diagnostic);
            });
    connect(m_worker, &LiveWorker::advanced, this,
            [this](int request, const QList<Event> &events, bool finished) {
                if (request != m_request)
                    return;
                emit happened(events);
                if (finished)
                    setState(State::Finished);
            });
    connect(m_worker, &LiveWorker::reachedEnd, this, [this](int request) {
        if (request == m_request && m_state == State::Running)
            setState(State::Paused);
    });
    m_thread.start();
}

LiveRun::~LiveRun()
{
    ++m_request;
    m_thread.quit();
    m_thread.wait();
}

void LiveRun::start(const QString &source, quint32 seed)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, request = ++m_request, source, seed] {
        worker->start(request, source, {-1, seed});
    });
}

void LiveRun::replay(const QString &source, const RunPlan &plan)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, request = ++m_request, source, plan] {
        worker->start(request, source, plan);
    });
}

void LiveRun::stop()
{
    ++m_request;
    QMetaObject::invokeMethod(m_worker, &LiveWorker::stop);
    setState(State::Stopped);
}

void LiveRun::setPaused(bool paused)
{
    if (m_state != State::Running && m_state != State::Paused)
        return;
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, paused] { worker->setPaused(paused); });
    setState(paused ? State::Paused : State::Running);
}

void LiveRun::setSpeed(double speed)
{
    m_speed = speed;
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, speed] { worker->setSpeed(speed); });
}

void LiveRun::sendKey(const QString &key, bool down)
{
    QMetaObject::invokeMethod(m_worker,
                              [worker = m_worker, key, down] { worker->sendKey(key, down); });
}

void LiveRun::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace snake
