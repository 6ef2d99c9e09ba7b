#include "match.h"

#include <QMap>

namespace snake {
namespace {

constexpr int countdownFrom = 3;
constexpr double countdownMs = 600;
/// Watching is duller than playing, and a win takes over a thousand moves.
constexpr double autopilotSpeedUp = 4;
constexpr double shortestMoveMs = 16;

} // namespace

Match::Match(const game::Rules &rules) : m_game(rules), m_replay(m_game)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Match::tick);
}

void Match::setRules(const game::Rules &rules)
{
    m_game = game::Game(rules);
    m_autopilot.reset();
    m_route.clear();
    enter(Phase::Ready);
}

void Match::start(quint32 seed, bool withAutopilot)
{
    m_game = game::Game(m_game.rules(), seed);
    m_replay = game::Replay(m_game);
    m_autopilot = withAutopilot ? std::optional(game::Autopilot(m_game)) : std::nullopt;
    m_route = m_autopilot ? m_autopilot->route(m_game) : game::Route();
    m_phase = Phase::Paused;
    resume();
}

void Match::pause()
{
    if (m_phase == Phase::Playing || m_phase == Phase::Countdown)
        enter(Phase::Paused);
    else if (m_phase == Phase::Replaying)
        enter(Phase::Over);
}

void Match::resume()
{
    if (m_phase != Phase::Paused)
        return;
    m_countdown = countdownFrom;
    enter(m_autopilot ? Phase::Playing : Phase::Countdown);
}

void Match::replay()
{
    if (m_phase == Phase::Over && m_replay.moves() > 0)
        enter(Phase::Replaying);
}

void Match::pressKey(const QString &key)
{
    using enum game::Direction;
    static const QMap<QString, game::Direction> directions{
        {"up", Up},     {"w", Up},   {"left", Left},   {"a", Left},
        {"down", Down}, {"s", Down}, {"right", Right}, {"d", Right}};
    if (m_game.rules().turning != game::Turning::Relative) {
        if (directions.contains(key))
            turn(directions[key]);
    } else if (key == "left" || key == "a") {
        turn(leftOf(m_game.heading()));
    } else if (key == "right" || key == "d" || key == "b") {
        turn(rightOf(m_game.heading()));
    }
}

void Match::steerTowards(game::Cell cell)
{
    using enum game::Direction;
    const game::Cell head = m_game.head();
    const bool horizontal = m_game.plannedHeading() == Left || m_game.plannedHeading() == Right;
    if (cell.y != head.y && (horizontal || cell.x == head.x))
        turn(cell.y < head.y ? Up : Down);
    else if (cell.x != head.x)
        turn(cell.x < head.x ? Left : Right);
}

void Match::turn(game::Direction direction)
{
    if (!m_autopilot && (m_phase == Phase::Playing || m_phase == Phase::Countdown))
        m_game.turn(direction);
}

void Match::enter(Phase phase)
{
    m_phase = phase;
    m_replayed = phase == Phase::Replaying ? std::optional(m_replay.start()) : std::nullopt;
    m_timer.stop();
    if (phase == Phase::Countdown) {
        waitFor(countdownMs);
    } else if (phase == Phase::Playing || phase == Phase::Replaying) {
        waitFor(game().intervalMs());
    }
    emit phaseChanged();
}

void Match::tick()
{
    if (m_phase == Phase::Countdown) {
        enter(--m_countdown > 0 ? Phase::Countdown : Phase::Playing);
    } else if (!m_replayed) {
        play();
    } else if (m_replayed->isOver()) {
        enter(Phase::Over);
    } else {
        const game::Outcome outcome = m_replay.playNext(*m_replayed);
        waitFor(m_replayed->isOver() ? 2 * countdownMs : m_replayed->intervalMs());
        emit moved(outcome);
    }
}

void Match::play()
{
    if (m_autopilot)
        m_autopilot->steer(m_game);
    const game::Outcome outcome = m_game.move();
    m_replay.record(m_game);
    if (m_autopilot)
        m_route = m_game.isOver() ? game::Route() : m_autopilot->route(m_game);
    waitFor(m_game.intervalMs());
    emit moved(outcome);
    if (m_game.isOver()) {
        emit ended();
        enter(Phase::Over);
    }
}

void Match::waitFor(double ms)
{
    m_timer.start(qRound(m_autopilot ? std::max(ms / autopilotSpeedUp, shortestMoveMs) : ms));
}

} // namespace snake
