#include "liveworker.h"

#include <cmath>

namespace snake {
namespace {

/// A program that falls further behind than this runs slowly, and does not rush to make up for it.
constexpr Millis longestCatchUp = 250;
constexpr Millis replayedMs = 3000;
constexpr double shortestSleepMs = 4;
constexpr double longestSleepMs = 3'600'000;
/// Starting spares takes processor time, so it waits until the first frame has been painted.
constexpr int warmUpDelayMs = 15;

} // namespace

LiveWorker::LiveWorker(const QString &board, const std::atomic<int> &latestRequest)
    : m_board(board), m_latestRequest(latestRequest),
      m_sandbox(board, [this] { return isOutdated(); })
{
    m_clock.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &LiveWorker::catchUp);
    m_warmUpTimer.setSingleShot(true);
    connect(&m_warmUpTimer, &QTimer::timeout, this, &LiveWorker::warmUp);
}

void LiveWorker::warmUp()
{
    m_compiler.warmUp();
    m_sandbox.warmUp();
}

void LiveWorker::start(int request, const QString &source, const RunPlan &plan)
{
    m_request = request;
    if (isOutdated())
        return;
    const auto program = m_compiler.compile(m_board, source, [this] { return isOutdated(); });
    if (program) {
        m_sandbox.start(*program, plan.seed);
        for (const KeyChange &change : plan.keys)
            m_sandbox.press(change);
        m_active = true;
        m_paused = false;
        m_end = plan.length;
        emit started(request);
        QList<Event> events;
        while (m_sandbox.now() < m_end - replayedMs)
            events += m_sandbox.advance(m_end - replayedMs);
        events.removeIf([](const Event &event) { return event.as<Tone>(); });
        if (program->warning)
            events << Event{0, Warning{*program->warning}};
        if (!events.isEmpty())
            emit advanced(request, events, false);
        setPlayTime(double(m_sandbox.now() + 1));
    } else {
        emit rejected(request, program.error());
    }
    catchUp();
    m_warmUpTimer.start(warmUpDelayMs);
}

void LiveWorker::stop()
{
    m_active = false;
}

void LiveWorker::setPaused(bool paused)
{
    setPlayTime(playTime());
    m_paused = paused;
    catchUp();
}

void LiveWorker::setSpeed(double speed)
{
    setPlayTime(playTime());
    m_speed = speed;
    catchUp();
}

void LiveWorker::sendKey(const QString &key, bool down)
{
    if (!m_active || m_sandbox.finished())
        return;
    m_sandbox.press({Millis(playTime()), key, down});
    catchUp();
}

double LiveWorker::playTime() const
{
    return m_clockOrigin + (m_paused ? 0 : m_speed * double(m_clock.nsecsElapsed()) / 1e6);
}

void LiveWorker::setPlayTime(double time)
{
    m_clockOrigin = time;
    m_clock.restart();
}

void LiveWorker::catchUp()
{
    if (!m_active || m_paused || isOutdated())
        return;
    if (const auto due = m_sandbox.nextActivity();
        due && playTime() > double(*due + longestCatchUp))
        setPlayTime(double(*due + longestCatchUp));
    const bool ends = m_end >= 0 && playTime() >= double(m_end);
    const QList<Event> events = m_sandbox.advance(ends ? m_end : Millis(playTime()));
    if (!events.isEmpty() || m_sandbox.finished())
        emit advanced(m_request, events, m_sandbox.finished());
    if (ends) {
        m_paused = true;
        setPlayTime(double(std::exchange(m_end, -1)));
        emit reachedEnd(m_request);
    } else if (const auto due = m_end < 0
                                    ? m_sandbox.nextActivity()
                                    : std::min(m_end, m_sandbox.nextActivity().value_or(m_end)))
        m_timer.start(int(std::clamp(std::ceil((double(*due) - playTime()) / m_speed),
                                     shortestSleepMs, longestSleepMs)));
}

} // namespace snake
