#include "demonstration.h"
#include "support.h"

using namespace snake::game;

class AutopilotTest : public QObject
{
    Q_OBJECT

    static Game flown(const char *id, std::uint32_t seed, int moves)
    {
        Game game(findRuleSet(id)->freePlay(), seed);
        for (Autopilot autopilot(game); !game.isOver() && game.moves() < moves; game.move())
            autopilot.steer(game);
        return game;
    }

private slots:
    void winsEverySeedOnCanvasAndArduino()
    {
        for (std::uint32_t seed = 1; seed <= 100; ++seed) {
            QCOMPARE(flown("canvas", seed, 100'000).outcome(), Outcome::Won);
            QCOMPARE(flown("arduino", seed, 100'000).outcome(), Outcome::Won);
        }
    }

    void growsLongOnTheMicrobit()
    {
        QList<int> lengths;
        for (std::uint32_t seed = 1; seed <= 100; ++seed)
            lengths << flown("microbit", seed, 100'000).length();
        std::ranges::sort(lengths);
        QVERIFY(lengths[49] >= 20);
    }

    void isBriskOnTheLargeBoards()
    {
        for (std::uint32_t seed = 1; seed <= 5; ++seed)
            QVERIFY(flown("browser", seed, 5000).score() >= 30
                    && flown("terminal", seed, 5000).score() >= 30);
    }

    void followsTheRouteThatItShows()
    {
        Game game(findRuleSet("arduino")->freePlay(), 3);
        Autopilot autopilot(game);
        while (!game.isOver()) {
            const Route route = autopilot.route(game);
            QVERIFY(route.back() == game.food());
            for (const Cell cell : route) {
                autopilot.steer(game);
                game.move();
                QVERIFY(game.head() == cell);
            }
        }
    }

    void aDemonstrationShowsOnlyWhatItsStageHas()
    {
        for (const RuleSet &set : ruleSets()) {
            for (int number = 0; number <= int(Milestone::Speed); ++number) {
                const auto stage = Milestone(number);
                Demonstration show(set, stage);
                bool moves = false, turns = false, crashes = false, sounds = false, eats = false,
                     speedsUp = false;
                for (int tick = 0; tick < 300; ++tick, show.advance()) {
                    const Game &game = show.game();
                    moves |= game.moves() > 0;
                    turns |= game.heading() != game.rules().heading;
                    crashes |= game.isOver();
                    sounds |= show.sounds();
                    eats |= game.score() > 0;
                    speedsUp |= game.intervalMs() < game.rules().pace.startMs;
                }
                QCOMPARE(QList({moves, turns, crashes, sounds, eats, speedsUp}),
                         QList({stage >= Milestone::Move, stage >= Milestone::Steer,
                                stage == Milestone::GameOver || stage == Milestone::Sound,
                                stage >= Milestone::Sound, stage >= Milestone::Food,
                                stage >= Milestone::Speed}));
            }
        }
    }
};

REGISTER_TEST(AutopilotTest)
#include "autopilottest.moc"
