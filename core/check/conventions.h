#pragma once

#include "board.h"
#include "course.h"
#include "event.h"
#include "rules.h"

namespace snake {

/// What a course's lessons settle beyond the game's rules, and every right program follows. What
/// such programs may do differently is in `Habits`.
struct Conventions
{
    enum class Steering { TwoButtons, FourArrows };
    enum class Ending {
        /// Such as a skull. The start screen then comes back by itself.
        ShowsPicture,
        /// The snake stands still until the board's restart key is pressed.
        Stops,
    };

    Steering steering;
    /// Scripts for `strategy::turns` that turn from every heading.
    QString leftLap;
    QString rightLap;
    /// Whether a key that is read at one move may show only at the next.
    bool heldKeyMayLag = false;
    /// A few moves in any direction reach one.
    bool wallsAreNear = false;

    /// Whether the finished game waits for a button. Otherwise its first picture is the snake.
    bool waitsToStart = false;
    Ending ending;
    /// Shows the score %1 as the end of a game should. Empty where the score is text.
    QString scoreProgram;
    /// Where there may be only one tone, a fanfare is more of it.
    bool fanfareMayBeLonger = false;
    /// Even in a step that does not check for it.
    bool everyMoveSounds = false;

    /// Whether a program may draw only what changes, and not the whole picture at each move.
    bool cellsStayDrawn = false;
    /// Even before it has been seen to.
    bool foodMayBlink = false;
    /// Whether food on the snake is sought with aimed seeds, since chance would seldom put it
    /// there.
    bool aimsFood = false;
    /// Whether the snake starts too short to bite itself, and has to eat first.
    bool growsBeforeBiting = false;

    /// Whether meals must keep to the speed limit even in a step without `speed-floor`.
    bool alwaysLimitsSpeed = false;
    /// A move is faster if it gains this time and this part of itself. The better that programs
    /// keep time, the smaller a gain counts.
    Millis leastGainMs = 0;
    int leastGainOneIn = 1;
};

/// What the referee must allow for on a board, whichever game is built on it.
struct BoardConventions
{
    /// Shown for less than this, a picture is taken to be half drawn.
    Millis halfDrawnMs = 0;
    /// Starts the next game, where a crash only stops it.
    QString restartKey;
    /// A button may be read only now and then, so it stays down until the game has begun.
    bool holdsRestartKey = false;
    /// They start a game and turn twice.
    QList<Press> samplePresses;
};

/// The conventions go with the way of turning, so a rule set has them on any board.
[[nodiscard]] const Conventions &conventionsOf(const game::Rules &rules);
[[nodiscard]] BoardConventions conventionsOf(const Board &board);

/// The one of two buttons that turns a snake from one heading to the other.
[[nodiscard]] QString buttonFor(game::Direction from, game::Direction to);
/// The same, however the game is steered.
[[nodiscard]] QString keyFor(const game::Rules &rules, game::Direction from, game::Direction to);
/// `A`, or an arrow.
[[nodiscard]] QString keyLabel(const QString &key);

/// They turn left and right, and either leaves a start screen.
inline const QString buttonA = "a";
inline const QString buttonB = "b";
/// On no board does a half-drawn picture stand for longer.
inline constexpr Millis longestHalfDrawnMs = 45;
/// A program that polls the clock in MakeCode's `forever` keeps time only this well.
inline constexpr Millis foreverJitterMs = 21;

} // namespace snake
