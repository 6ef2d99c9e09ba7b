#include "game.h"
#include "rulesets.h"
#include "support.h"

using namespace snake::game;

class GameTest : public QObject
{
    Q_OBJECT

    static Rules rulesOf(const char *id) { return findRuleSet(id)->finished; }

    /// One move for each of the letters u, r, d and l.
    static Outcome drive(Game &game, const QString &moves)
    {
        for (const QChar letter : moves) {
            game.turn(Direction(QString("urdl").indexOf(letter)));
            game.move();
        }
        return game.outcome();
    }

private slots:
    void startsAsTheCoursesDo()
    {
        const QList<QPair<Cell, Cell>> ends{{{2, 2}, {2, 3}},
                                            {{5, 4}, {1, 4}},
                                            {{34, 24}, {30, 24}},
                                            {{19, 9}, {19, 9}},
                                            {{4, 5}, {0, 5}}};
        for (int i = 0; i < ends.size(); ++i) {
            const Game game(ruleSets()[i].finished);
            QVERIFY(!game.rules().fault());
            QVERIFY(game.head() == ends[i].first && game.body().back() == ends[i].second);
        }
    }

    void edgesKillOrWrap()
    {
        Game terminal(rulesOf("terminal"));
        QCOMPARE(drive(terminal, "uuuuuuuu"), Outcome::Moved);
        QCOMPARE(drive(terminal, "u"), Outcome::HitWall);
        QCOMPARE(terminal.head().y, 1);
        Game arduino(rulesOf("arduino"));
        QCOMPARE(drive(arduino, "uuuuu"), Outcome::Moved);
        QCOMPARE(arduino.head().y, 7);
        Game early(findRuleSet("microbit")->at(Milestone::Move));
        QCOMPARE(drive(early, "uuuuu"), Outcome::Moved);
    }

    void theTailsCellKillsOnlyOnTheMicrobit()
    {
        for (const bool kills : {true, false}) {
            Rules rules = rulesOf("canvas");
            rules.length = 4;
            rules.tailCellKills = kills;
            Game game(rules);
            QCOMPARE(drive(game, "uld"), kills ? Outcome::HitSelf : Outcome::Moved);
        }
        for (const RuleSet &set : ruleSets())
            QCOMPARE(set.finished.tailCellKills, set.id == "microbit");
    }

    void growsNowNextMoveOrNever()
    {
        const QMap<QString, QList<size_t>> sizes{
            {"arduino", {6, 6}}, {"canvas", {5, 6}}, {"terminal", {1, 1}}};
        for (const auto &[id, expected] : sizes.asKeyValueRange()) {
            Game game(rulesOf(qPrintable(id)));
            QVERIFY(!game.putFood(game.head()) && !game.putFood({-1, 0}));
            QVERIFY(game.putFood(moved(game.head(), Direction::Right)));
            QCOMPARE(game.move(), Outcome::Ate);
            QCOMPARE(game.body().size(), expected[0]);
            game.move();
            QCOMPARE(game.body().size(), expected[1]);
        }
    }

    void quickTurnsWaitInLine()
    {
        Game canvas(rulesOf("canvas"));
        QVERIFY(!canvas.turn(Direction::Left) && !canvas.turn(Direction::Right));
        QVERIFY(canvas.turn(Direction::Up) && canvas.turn(Direction::Left)
                && !canvas.turn(Direction::Down));
        canvas.move();
        canvas.move();
        QVERIFY(canvas.head() == Cell({3, 4}));
        Game microbit(rulesOf("microbit"));
        QVERIFY(microbit.turn(Direction::Left) && !microbit.turn(Direction::Down));
        QVERIFY(Game(rulesOf("terminal")).turn(Direction::Left));
    }

    void thePaceFollowsEachCourse()
    {
        const QList<double> afterFood{945, 237.5, 190, 250, 1000 / 2.25};
        const QList<double> floors{150, 80, 50, 50, 125};
        for (int i = 0; i < floors.size(); ++i) {
            const Pace pace = ruleSets()[i].finished.pace;
            double ms = pace.after(pace.startMs, true);
            QCOMPARE(ms, afterFood[i]);
            for (int meal = 0; meal < 99; ++meal)
                ms = pace.after(ms, true);
            QCOMPARE(ms, floors[i]);
        }
        QCOMPARE(findRuleSet("canvas")->freePlay().pace.after(500, true), 500);
    }

    /// std::mt19937 with seed 5489 begins with 3499211612, by the standard. That times 23 free
    /// cells, over 2^32, is place 18 among them.
    void aSeedFixesTheFood() { QVERIFY(Game(rulesOf("microbit"), 5489).food() == Cell({3, 3})); }
};

REGISTER_TEST(GameTest)
#include "gametest.moc"
