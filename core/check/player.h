#pragma once

#include "round.h"

namespace snake {

/// Plays one game of a program: presses the buttons that a strategy calls for, and holds each
/// picture against the game. Fails the trial where they part.
class Player
{
public:
    struct Brief
    {
        Tracker::Food food = Tracker::Food::None;
        /// Empty for a program that sets off by itself.
        QString startKey;
        QList<Picture> startScreen;
        /// Otherwise the round stops just before a crash.
        bool judgesCrash = false;
        bool judgesPace = false;
        /// Otherwise meals may make the snake as fast as the referee can follow.
        bool needsSpeedLimit = false;
        bool judgesFoodPlace = false;
        /// A turn is followed at once by another: the same button, or the key that would reverse.
        bool pressesTwice = false;
        bool endsAtSecondFood = false;
    };

    Player(Trial &trial, const Habits &habits, Brief brief);

    [[nodiscard]] Round play(const Strategy &strategy);

private:
    void awaitFirstPicture();
    /// Nothing while the round goes on.
    [[nodiscard]] std::optional<Round::End> followMove(const Tracker &next);
    [[nodiscard]] std::optional<Round::End> judgeMisfit(const Trial::Shown &shown);
    [[nodiscard]] QList<Tracker> possibleStates(const Tracker &next) const;
    [[nodiscard]] std::optional<Tracker> recognise(const Trial::Shown &shown,
                                                   const QList<Tracker> &states);
    void accept(const Tracker &state, Millis time);
    void noteFood(const Trial::Shown &shown);
    void steer(const Strategy &strategy);
    [[nodiscard]] bool isPassing(const Trial::Shown &shown, Millis since, Millis inSilence,
                                 Millis longest);
    [[nodiscard]] bool isOtherPicture(const Picture &picture) const;
    [[nodiscard]] Tracker planned() const;
    [[nodiscard]] Millis lastMoveTime() const { return m_round.lastMoveTime(); }
    [[nodiscard]] Millis quickestMove() const;
    [[nodiscard]] bool showsSecondFood(const Trial::Shown &shown, const QList<Tracker> &states);

    Trial &m_trial;
    const Habits &m_habits;
    Brief m_brief;
    Tracker m_state;
    Round m_round;
    /// The directions of the coming moves that no press can change any more.
    QList<game::Direction> m_committed;
    std::optional<std::int64_t> m_stopAtMove;
    /// Until this move, a misfit may be the referee's own doing.
    std::int64_t m_unsureUntilMove = -1;
    /// Another reading of a recent meal, which a misfit soon after it would bear out.
    std::optional<Tracker> m_suspicion;
    Millis m_interval;
    Millis m_foodSeenAt = 0;
    std::optional<Millis> m_foodDarkSince;
    QString m_heldKey;
};

} // namespace snake
