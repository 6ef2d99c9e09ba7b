#include "player.h"
#include "ownrules.h"
#include "smallsnake.h"
#include "strategies.h"

using namespace support;

class PlayerTest : public QObject
{
    Q_OBJECT

    static Round play(const QStringList &edits, const QString &script,
                      const Player::Brief &brief = {.judgesPace = true})
    {
        SmallSnake snake(edits);
        std::optional<Diagnostic> warning;
        Trial trial(snake.sandbox, snake.program, 1, warning);
        const Habits habits{.rules = ruleSetCalled("microbit")->finished};
        return Player(trial, habits, brief).play(strategy::turns(script));
    }

private slots:
    void followsAScriptAndTimesTheMoves()
    {
        const Round round = play({}, "llsl");
        QCOMPARE(round.end, Round::End::Stopped);
        QCOMPARE(round.moves.size(), 5);
        QCOMPARE(round.latestInterval(), 500);
    }

    void stopsShortOfACrashThatItIsNotToJudge()
    {
        QCOMPARE(play({}, "ssss").moves.size(), 2);
        QCOMPARE(failureOf([] { play({}, "ssss", {.judgesCrash = true}); }).complaint,
                 Complaint::ThroughTop);
    }

    void letsAHalfDrawnPicturePass()
    {
        QCOMPARE(play({"clearScreen()", "clearScreen(); basic.pause(30)"}, "ll").moves.size(), 3);
    }

    void findsTheFood()
    {
        const QStringList food{"clearScreen()", "clearScreen(); led.plotBrightness(4, 4, 50)"};
        const Round round = play(food, "ll", {.food = Tracker::Food::Shown});
        QVERIFY(round.sawFood && round.sawDimFood && !round.sawBlink);
    }

    void saysWhereTheProgramLeftTheGame_data()
    {
        using enum Complaint;
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<Complaint>("complaint");
        QTest::addColumn<int>("time");
        QTest::newRow("trail") << QStringList{"basic.clearScreen()", ""} << Trail << 500;
        QTest::newRow("deaf") << QStringList{"way + 3", "way"} << DoesNotTurn << 1500;
        QTest::newRow("mirrored") << QStringList{"way + 3", "way + 1"} << TurnsWrongWay << 1500;
        QTest::newRow("still") << QStringList{"; move()", ""} << DoesNotMove << 2000;
        QTest::newRow("hasty") << QStringList{"500", "60"} << TooFast << 120;
    }
    void saysWhereTheProgramLeftTheGame()
    {
        QFETCH(QStringList, edits);
        const Failure failure = failureOf([&] { play(edits, "sl"); });
        QTEST(failure.complaint, "complaint");
        QTEST(int(failure.replay.value().length), "time");
    }
};

REGISTER_TEST(PlayerTest)
#include "playertest.moc"
