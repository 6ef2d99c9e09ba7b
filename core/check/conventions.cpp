#include "conventions.h"

namespace snake {
namespace {

/// In the order of game::Direction.
const QStringList arrowKeys{"up", "right", "down", "left"};

} // namespace

const Conventions &conventionsOf(const game::Rules &rules)
{
    static const Conventions twoButtons{
        .steering = Conventions::Steering::TwoButtons,
        .leftLap = "llslls",
        .rightLap = "rrsrrs",
        .heldKeyMayLag = false,
        .wallsAreNear = true,
        .waitsToStart = true,
        .ending = Conventions::Ending::ShowsPicture,
        .scoreProgram = "basic.showNumber(%1)",
        .everyMoveSounds = true,
        .foodMayBlink = true,
        .growsBeforeBiting = true,
        .alwaysLimitsSpeed = true,
        .leastGainMs = foreverJitterMs,
        .leastGainOneIn = 20,
    };
    static const Conventions fourArrows{
        .steering = Conventions::Steering::FourArrows,
        // A long snake needs a wider bend.
        .leftLap = "lslslsls",
        .rightLap = "rsrsrsrs",
        .heldKeyMayLag = true,
        .ending = Conventions::Ending::Stops,
        .fanfareMayBeLonger = true,
        .cellsStayDrawn = true,
        .aimsFood = true,
        .leastGainMs = 2,
        .leastGainOneIn = 50,
    };
    return rules.turning == game::Turning::Relative ? twoButtons : fourArrows;
}

BoardConventions conventionsOf(const Board &board)
{
    // A board with LEDs has buttons, and no space bar.
    BoardConventions conventions{.halfDrawnMs = 12,
                                 .restartKey = board.hasLeds ? "right" : "space",
                                 .holdsRestartKey = board.hasLeds,
                                 .samplePresses = {{700, "up"}, {1700, "left"}, {2700, "up"}}};
    // Only its loops leave half a picture standing for so long.
    if (board.usesMakeCode)
        conventions.halfDrawnMs = longestHalfDrawnMs;
    if (!board.hasArrowKeys)
        conventions.samplePresses = {{700, buttonA}, {2200, buttonA}, {3200, buttonB}};
    return conventions;
}

QString buttonFor(game::Direction from, game::Direction to)
{
    return to == leftOf(from) ? buttonA : buttonB;
}

QString keyFor(const game::Rules &rules, game::Direction from, game::Direction to)
{
    const bool hasTwoButtons = conventionsOf(rules).steering == Conventions::Steering::TwoButtons;
    return hasTwoButtons ? buttonFor(from, to) : arrowKeys[int(to)];
}

QString keyLabel(const QString &key)
{
    return arrowKeys.contains(key) ? QString(u"↑→↓←"[arrowKeys.indexOf(key)]) : key.toUpper();
}

} // namespace snake
