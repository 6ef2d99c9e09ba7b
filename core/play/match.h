#pragma once

#include "autopilot.h"
#include "replay.h"

#include <QTimer>

namespace snake {

/// Free play against the real clock: a countdown, the game, pauses and the replay. No timer runs
/// unless something is moving.
class Match : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Ready, Countdown, Playing, Paused, Over, Replaying };

    explicit Match(const game::Rules &rules);

    void setRules(const game::Rules &rules);
    void start(quint32 seed, bool withAutopilot);
    void pause();
    /// Counts down again first, unless the autopilot is playing.
    void resume();
    /// Shows the ending again, after a game.
    void replay();

    /// Arrows and WASD; where turning is relative, left, A, right, D and B.
    void pressKey(const QString &key);
    /// Turns to the side of the head that the cell lies on.
    void steerTowards(game::Cell cell);

    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] int countdown() const { return m_countdown; }
    [[nodiscard]] bool hasAutopilot() const { return m_autopilot.has_value(); }
    [[nodiscard]] const game::Game &game() const { return m_replayed ? *m_replayed : m_game; }
    /// The autopilot's plan; empty without one.
    [[nodiscard]] const game::Route &route() const { return m_route; }

signals:
    void phaseChanged();
    void moved(snake::game::Outcome outcome);
    /// Once a game, not again after its replay.
    void ended();

private:
    void enter(Phase phase);
    void tick();
    void play();
    void turn(game::Direction direction);
    void waitFor(double ms);

    Phase m_phase = Phase::Ready;
    int m_countdown = 0;
    game::Game m_game;
    game::Replay m_replay;
    std::optional<game::Game> m_replayed;
    std::optional<game::Autopilot> m_autopilot;
    game::Route m_route;
    QTimer m_timer;
};

} // namespace snake
