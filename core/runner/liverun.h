#pragma once

#include "batchrun.h"

#include <QObject>
#include <QThread>

#include <atomic>

namespace snake {

class LiveWorker;

/// Plays programs against the real clock. Compiling and running happen on another thread, so no
/// call blocks, whatever the program does.
class LiveRun : public QObject
{
    Q_OBJECT

public:
    enum class State { Stopped, Running, Paused, Finished };

    explicit LiveRun(const QString &board, QObject *parent = nullptr);
    ~LiveRun() override;

    /// Of several calls in quick succession only the last takes effect. If the source does not
    /// compile, `rejected` is emitted and the earlier run goes on.
    void start(const QString &source, quint32 seed);
    /// Plays the last few seconds of a plan, and pauses at its end.
    void replay(const QString &source, const RunPlan &plan);
    void stop();
    void setPaused(bool paused);
    /// Virtual time for each unit of real time.
    void setSpeed(double speed);
    void sendKey(const QString &key, bool down);

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] double speed() const { return m_speed; }

signals:
    void started();
    void rejected(const snake::Diagnostic &diagnostic);
    void happened(const QList<snake::Event> &events);
    void stateChanged();

private:
    void setState(State state);

    QThread m_thread;
    LiveWorker *m_worker;
    /// Counts `start` and `stop`. Whatever belongs to an earlier request is given up or ignored.
    std::atomic<int> m_request = 0;
    State m_state = State::Stopped;
    double m_speed = 1;
};

} // namespace snake
