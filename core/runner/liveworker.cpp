#include "liveworker.h"

#include <cmath>

namespace snake {
namespace {

/// A program that falls further behind than this runs slowly, and does not rush to make up for it.
constexpr Millis longestCatchUp = 250;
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

void LiveWorker::start(int request, const QString &source, quint32 seed)
{
    m_request = request;
    if (isOutdated())
        return;
    const auto program = m_compiler.compile(m_board, source, [this] { return isOutdated(); });
    if (program) {
        m_sandbox.start(*program, seed);
        m_active = true;
        m_paused = false;
        setPlayTime(0);
        emit started(request);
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
    const QList<Event> events = m_sandbox.advance(Millis(playTime()));
    if (!events.isEmpty() || m_sandbox.finished())
        emit advanced(m_request, events, m_sandbox.finished());
    if (const auto due = m_sandbox.nextActivity())
        m_timer.start(int(std::clamp(std::ceil((double(*due) - playTime()) / m_speed),
                                     shortestSleepMs, longestSleepMs)));
}

} // namespace snake
