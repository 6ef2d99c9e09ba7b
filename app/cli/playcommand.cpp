#include "autopilot.h"
#include "cli/commands.h"
#include "ownrules.h"

namespace snake {
namespace {

constexpr qint64 defaultMoves = 100'000;
constexpr qint64 mostMoves = 100'000'000;

QString describe(const game::Game &game)
{
    const QString figures = CommandLine::tr("Score: %1. Length: %2. Moves: %3.")
                                .arg(game.score())
                                .arg(game.length())
                                .arg(game.moves());
    if (game.outcome() == game::Outcome::Won)
        return CommandLine::tr("The autopilot won.") + ' ' + figures;
    return (game.isOver() ? CommandLine::tr("The autopilot crashed.")
                          : CommandLine::tr("The autopilot was stopped."))
           + ' ' + figures;
}

} // namespace

ExitStatus playCommand(const Invocation &invocation)
{
    const auto id = invocation.choice("rules", ruleSetIds());
    if (!id)
        return refuse(id.error());
    if (!invocation.has("autopilot"))
        return refuse({CommandLine::tr(
                           "Only the autopilot can play here, so add %1. To play yourself, use %2.")
                           .arg("--autopilot", "--free")});
    const auto seed = invocation.seed();
    const auto limit = invocation.wholeNumber("moves", defaultMoves, mostMoves);
    if (!seed || !limit)
        return refuse(seed ? limit.error() : seed.error());

    game::Game game(ruleSetCalled(*id)->freePlay(), *seed);
    for (game::Autopilot autopilot(game); !game.isOver() && game.moves() < *limit; game.move())
        autopilot.steer(game);

    if (invocation.has("json")) {
        printJson({{"outcome", game.outcome() == game::Outcome::Won ? "won"
                               : game.isOver()                      ? "crashed"
                                                                    : "stopped"},
                   {"score", game.score()},
                   {"length", game.length()},
                   {"moves", qint64(game.moves())}});
    } else {
        print(describe(game) + '\n');
    }
    return Good;
}

} // namespace snake
