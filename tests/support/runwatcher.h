#pragma once

#include "lessonsession.h"
#include "moment.h"
#include "windowdriver.h"

#include <QTimer>

/// The time limit is only a backstop, for a machine under load.
#define PATIENTLY_VERIFY(condition) QVERIFY(support::waitUntil([&] { return condition; }))

namespace support {

/// Unlike Qt Test's waits it does not sleep, which hundreds of short waits would add up.
[[nodiscard]] inline bool waitUntil(const std::function<bool()> &condition)
{
    QTimer backstop;
    backstop.setSingleShot(true);
    backstop.start(std::chrono::minutes(1));
    while (!condition() && backstop.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return condition();
}

/// Follows the run of the lesson that is open, so that a test can wait for the answer to a click.
class RunWatcher : public QObject
{
public:
    explicit RunWatcher(const WindowDriver &app)
        : m_app(app), m_run(app.window.findChild<LessonSession *>()->run().live())
    {
        connect(&m_run, &LiveRun::started, this, [this] { ++m_starts; });
        connect(&m_run, &LiveRun::momentChanged, this, [this](const Moment &moment) {
            m_moment = moment;
            m_pauses += state() == LiveRun::State::Paused ? 1 : 0;
        });
        connect(&m_run, &LiveRun::rejected, this,
                [this](const Diagnostic &fault) { m_faults << fault.fullMessage(); });
        connect(&m_run, &LiveRun::happened, this, [this](const QList<Event> &events) {
            for (const Event &event : events) {
                if (const auto *fault = event.as<Diagnostic>())
                    m_faults << fault->fullMessage();
            }
        });
    }

    [[nodiscard]] LiveRun &run() const { return m_run; }
    [[nodiscard]] LiveRun::State state() const { return m_run.state(); }
    [[nodiscard]] const Moment &moment() const { return m_moment; }
    /// Whatever has stopped a program, or kept it from starting.
    [[nodiscard]] QStringList faults() const { return m_faults; }

    /// Acts, and waits until the run has paused where that leads.
    [[nodiscard]] bool travel(const std::function<void()> &act) { return await(m_pauses, act); }
    [[nodiscard]] bool travel(const char *button)
    {
        return travel([this, button] { m_app.click(button); });
    }
    /// Acts, and waits until a program has been started anew.
    [[nodiscard]] bool restartBy(const std::function<void()> &act) { return await(m_starts, act); }

private:
    bool await(const int &counter, const std::function<void()> &act)
    {
        const int before = counter;
        act();
        const bool came = waitUntil([&] { return counter > before || !m_faults.isEmpty(); });
        for (const QString &fault : m_faults)
            qInfo("%s", qPrintable(fault));
        return came && m_faults.isEmpty();
    }

    const WindowDriver &m_app;
    LiveRun &m_run;
    Moment m_moment;
    QStringList m_faults;
    int m_starts = 0;
    int m_pauses = 0;
};

} // namespace support
