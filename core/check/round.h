#pragma once

#include "tracker.h"
#include "trial.h"

#include <functional>

namespace snake {

/// What right programs may do differently, and the referee has to find out first.
struct Habits
{
    /// With the program's own starting snake.
    game::Rules rules;
    /// Whether the first picture already shows the first move.
    bool movesBeforeDrawing = false;
    /// 1 if a move is worked out a whole pause before it is drawn, so a press shows a move later.
    int lag = 0;
    /// Whether a button counts only if it is down at the moment of the move.
    bool needsHolding = false;
    bool blinks = false;
    Millis firstInterval = 1000;

    /// Four keys steer, a game starts by itself and a crash only stops it. The micro:bit instead
    /// has two buttons, a start screen and a skull.
    [[nodiscard]] bool hasArrows() const { return rules.turning != game::Turning::Relative; }
};

/// One game, as the referee saw it.
struct Round
{
    enum class End {
        /// The strategy had seen enough.
        Stopped,
        GameOver,
        Won,
        /// Blinking food hid a move, and the referee's own timing may be to blame for what
        /// followed.
        LostTrack,
    };

    struct Move
    {
        Millis time = 0;
        bool ate = false;
    };

    End end = End::Stopped;
    /// When the snake first appeared.
    Millis startedAt = 0;
    QList<Move> moves;
    int meals = 0;
    bool sawFood = false;
    bool sawDimFood = false;
    bool sawBlink = false;
    bool sawFoodInOwnColour = false;
    bool sawSecondFood = false;
    /// Where a crash only stops the game: what was shown in the seconds after the last move.
    QList<Frame> afterEnd;
    /// For a game that is won: what is left of the board after the coming move.
    std::optional<game::Game> won;

    [[nodiscard]] Millis lastMoveTime() const
    {
        return moves.isEmpty() ? startedAt : moves.last().time;
    }

    /// The start, if there was none.
    [[nodiscard]] Millis lastMealTime() const;

    /// The median time of the moves from index `first` on, leaving out those beside a meal, which
    /// a tune may stretch or blinking may hide. 0 if there are none.
    [[nodiscard]] Millis interval(qsizetype first, qsizetype count) const;
};

/// Picks the direction of the move after `planned`, or nothing to end the round.
using Strategy =
    std::function<std::optional<game::Direction>(const game::Game &planned, const Round &soFar)>;

} // namespace snake
