#pragma once

#include "batchrun.h"

#include <QElapsedTimer>
#include <QTimer>

#include <atomic>

namespace snake {

/// The half of LiveRun that lives on its thread. It sleeps until the program next has work to do.
class LiveWorker : public QObject
{
    Q_OBJECT

public:
    LiveWorker(const QString &board, const std::atomic<int> &latestRequest);

    void warmUp();
    /// A plan with a negative length has no end.
    void start(int request, const QString &source, const RunPlan &plan);
    void stop();
    void setPaused(bool paused);
    void setSpeed(double speed);
    void sendKey(const QString &key, bool down);

signals:
    void started(int request);
    void reachedEnd(int request);
    void rejected(int request, const snake::Diagnostic &diagnostic);
    void advanced(int request, const QList<snake::Event> &events, bool finished);

private:
    [[nodiscard]] bool isOutdated() const { return m_request != m_latestRequest; }
    [[nodiscard]] double playTime() const;
    void setPlayTime(double time);
    void catchUp();

    QString m_board;
    const std::atomic<int> &m_latestRequest;
    int m_request = 0;
    Compiler m_compiler;
    Sandbox m_sandbox;
    QTimer m_timer{this};
    QTimer m_warmUpTimer{this};
    Millis m_end = -1;
    bool m_active = false;
    bool m_paused = false;
    double m_speed = 1;
    /// The virtual time at which `m_clock` was started.
    double m_clockOrigin = 0;
    QElapsedTimer m_clock;
};

} // namespace snake
