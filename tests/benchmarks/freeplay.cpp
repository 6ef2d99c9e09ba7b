#include "benchmark.h"
#include "playfield/devices.h"
#include "rulesets.h"
#include "tour.h"
#include "windowdriver.h"

#include <ctime>

using namespace support;

namespace {

/// A browser game whose snake has the given length and lies along the tour.
game::Game gameOfLength(int length, const game::Tour &tour, const game::Rules &rules)
{
    game::Game game(rules);
    while (game.length() < length) {
        const game::Cell next = tour.ahead(game.head(), 1);
        game.putFood(next);
        game.turn(directionTo(rules, game.head(), next));
        if (game.move() != game::Outcome::Ate)
            qFatal("The benchmark's snake did not eat");
    }
    return game;
}

QList<double> nanosecondsPerMove(game::Game game, const game::Tour &tour)
{
    constexpr int laps = 30;
    std::vector<game::Direction> lap;
    lap.reserve(tour.size());
    for (int place = 0; place < tour.size(); ++place)
        lap.push_back(directionTo(game.rules(), tour.ahead(game.head(), place),
                                  tour.ahead(game.head(), place + 1)));
    QList<double> samples;
    while (samples.size() < 40) {
        samples << 1e6 / laps / tour.size() * benchmark::millisecondsOf([&] {
                       for (int round = 0; round < laps; ++round) {
                           for (const game::Direction direction : lap) {
                               game.turn(direction);
                               game.move();
                           }
                       }
                   });
    }
    if (game.isOver())
        qFatal("The benchmark's snake crashed");
    return samples;
}

} // namespace

void benchmark::freePlay()
{
    game::Rules rules = game::findRuleSet("browser")->finished;
    rules.length = 1;
    rules.turning = game::Turning::Free;
    const game::Tour tour(rules, false);
    for (const int length : {3, 3000})
        report(QString("A move at length %1").arg(length),
               nanosecondsPerMove(gameOfLength(length, tour, rules), tour), "ns");

    WindowDriver app;
    app.click("freePlay");
    app.click("rules-browser");
    app.click("autopilot");
    wait(200);
    const game::Game longSnake = gameOfLength(3000, tour, rules);
    QList<double> paints;
    while (paints.size() < 200) {
        paints << millisecondsOf([&] {
            app.playfield()->showGame(longSnake);
            app.playfield()->repaint();
        });
    }
    report("Painting the 70 x 50 board, length 3,000", paints);

    app.click("pause");
    wait(500);
    const std::clock_t before = std::clock();
    wait(3000);
    reportValue("Processor time in 3 s of a paused game",
                1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC, "ms");
}
