#include "autopilot.h"
#include "replay.h"
#include "rulesets.h"
#include "support.h"

#include <rapidcheck.h>

#include <set>

using namespace snake::game;

/// RapidCheck's seed is set in tests/support/main.cpp. RC_ASSERT evaluates both sides of `||`
/// unless it has parentheses of its own.
class GamePropertyTest : public QObject
{
    Q_OBJECT

    static Rules anyRules()
    {
        Rules rules = ruleSets()[*rc::gen::inRange(0, 5).as("set")].freePlay();
        if (*rc::gen::arbitrary<bool>()) {
            rules = rules.resized(*rc::gen::inRange(6, 12), *rc::gen::inRange(5, 12));
            rules.edges = *rc::gen::arbitrary<bool>() ? Edges::Kill : Edges::Wrap;
            rules.growth = Growth(*rc::gen::inRange(0, 3));
        }
        RC_ASSERT(!rules.fault());
        return rules;
    }

    static void assertSound(const Game &game)
    {
        const Rules &rules = game.rules();
        std::set<int> cells;
        for (size_t i = 0; i < game.body().size(); ++i) {
            const Cell cell = game.body()[i];
            RC_ASSERT(rules.contains(cell) && game.isOnSnake(cell)
                      && cells.insert(rules.indexOf(cell)).second);
            RC_ASSERT((i == 0
                       || rules.neighbour(cell, directionTo(rules, cell, game.body()[i - 1]))
                              == game.body()[i - 1]));
        }
        const std::optional<Cell> food = game.food();
        RC_ASSERT(food.has_value() == (game.outcome() != Outcome::Won));
        RC_ASSERT((!food || (rules.contains(*food) && !cells.contains(rules.indexOf(*food)))));
        RC_ASSERT(game.length()
                  == rules.length + (rules.growth == Growth::Never ? 0 : game.score()));
        RC_ASSERT((game.outcome() == Outcome::Won) == (game.length() == rules.capacity()));
        RC_ASSERT(game.intervalMs() <= rules.pace.startMs
                  && game.intervalMs() >= rules.pace.floorMs);
    }

    /// The autopilot grows the snake for a while; then a random player takes over.
    static void playAtRandom(Game &game, const std::function<void()> &afterMove)
    {
        Autopilot autopilot(game);
        for (int moves = *rc::gen::inRange(0, 600); moves > 0 && !game.isOver(); --moves) {
            autopilot.steer(game);
            game.move();
            afterMove();
        }
        for (const int key : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 7))) {
            if (key < 4) {
                game.turn(Direction(key));
            } else if (!game.isOver()) {
                game.move();
                afterMove();
            }
        }
    }

private slots:
    void theInvariantsHoldAfterEveryMove()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Game game(anyRules(), seed);
            assertSound(game);
            playAtRandom(game, [&] { assertSound(game); });
        }));
    }

    void aReplayEndsWhereItsGameDid()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Game game(anyRules(), seed);
            Replay replay(game);
            playAtRandom(game, [&] { replay.record(game); });
            Game again = replay.start();
            for (int move = 0; move < replay.moves(); ++move)
                replay.playNext(again);
            RC_ASSERT(again.body() == game.body() && again.food() == game.food()
                      && again.outcome() == game.outcome());
        }));
    }

    void aTourVisitsTheWholeBoardByNeighbours()
    {
        QVERIFY(rc::check([](bool reversed) {
            const Rules rules = anyRules();
            const Tour tour(rules, reversed);
            RC_ASSERT(tour.size() == rules.capacity() / 2 * 2);
            std::set<int> seen;
            for (int place = 0; place < tour.size(); ++place) {
                const Cell from = tour.ahead(rules.head, place);
                const Cell to = tour.ahead(from, 1);
                RC_ASSERT(rules.contains(to) && seen.insert(rules.indexOf(to)).second);
                RC_ASSERT(std::abs(from.x - to.x) + std::abs(from.y - to.y) == 1);
            }
        }));
    }
};

REGISTER_TEST(GamePropertyTest)
#include "gamepropertytest.moc"
