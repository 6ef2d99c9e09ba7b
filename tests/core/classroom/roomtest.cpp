#include "overview.h"
#include "statuskeeper.h"
#include "support.h"

using namespace support;

class RoomTest : public QObject
{
    Q_OBJECT

    const Roster m_roster{"class", "7B", {{"a", "Anna"}, {"b", "Bo"}, {"c", "Cleo"}, {"d", "Dag"}}};

    static Status inLesson(const QString &laptop, const QStringList &pupils, Millis clock)
    {
        return {laptop, pupils, {Activity::Screen::Lesson}, clock, clock};
    }

private slots:
    void aLaptopIsHereOnlyWhileItIsHeardFrom()
    {
        Room room;
        Status pair = inLesson("1", {"a", "c"}, 5000);
        const Status yesterdays = inLesson("0", {"a"}, 9'000'000);
        room.update({yesterdays, pair}, 0);
        QCOMPARE(room.overview(m_roster, 0).seats[0].presence, Presence::Offline);
        const Status olderCopy = pair;
        pair.writtenAt += 1000;
        room.update({yesterdays, pair, olderCopy}, 1000);
        const QList<Seat> seats = room.overview(m_roster, 1000).seats;
        QCOMPARE(seats.size(), 3);
        QCOMPARE(seats[0].names, QStringList({"Anna", "Cleo"}));
        QCOMPARE(seats[0].presence, Presence::Here);
        QCOMPARE(seats[1].presence, Presence::Away);
        QCOMPARE(room.overview(m_roster, 62'000).seats[0].presence, Presence::Offline);
    }

    void stuckAndTheQueueNeedNoCommonClock()
    {
        Room room;
        room.update({}, 0);
        Status anna = inLesson("1", {"a"}, 400'000);
        anna.helpAskedAt = anna.writtenAt - 5000;
        Status bo = inLesson("2", {"b"}, 90'000'000);
        bo.helpAskedAt = bo.writtenAt - 2 * oneMinute;
        bo.progressAt -= 6 * oneMinute;
        Status cleo = inLesson("3", {"c"}, 10);
        anna.activity.problem = "syntax";
        bo.activity.failingCheck = cleo.activity.failingCheck = "moves";
        room.update({anna, bo, cleo}, 1000);

        const Overview overview = room.overview(m_roster, 1000);
        QCOMPARE(overview.helpQueue, QList({1, 0}));
        QCOMPARE(overview.seats[1].minutesWaiting, 2);
        QVERIFY(overview.seats[1].stuck && !overview.seats[0].stuck);
        QCOMPARE(overview.commonFailure, (CommonFailure{"moves", {}, {}, {1, 2}}));

        room.markHelped("2");
        QCOMPARE(room.overview(m_roster, 1000).helpQueue, {0});
        bo.helpAskedAt = bo.writtenAt += 1000;
        room.update({anna, bo}, 2000);
        QCOMPARE(room.overview(m_roster, 2000).helpQueue, QList({0, 1}));
    }

    void controlsEndOnTheLaptopsOwnClock()
    {
        Orders orders{"desk", 1, {}, {{"listed", 1'000'000}}};
        orders.controls.until = {{Control::EyesFront, 600'000}, {Control::SwapTimer, 3'600'000}};
        orders.controls.swapEvery = 5 * oneMinute;
        QVERIFY(controlsFor("started today", {orders}, 1'000'000).until.isEmpty());
        Controls controls = controlsFor("listed", {orders}, 1'000'000);
        QVERIFY(controls.isOn(Control::EyesFront));
        controls.expire(1'600'000);
        QCOMPARE(controls.until.keys(), {Control::SwapTimer});
        QCOMPARE(controls.swapsDue(1'610'000), 2);
        QCOMPARE(controls.timeToSwap(1'610'000), 290'000);
        QVERIFY(controlsFor("listed", {orders}, 90'000'000).until.isEmpty());
        orders.controls.until = {{Control::EyesFront, 900'000'000}};
        QVERIFY(controlsFor("listed", {orders}, 1'000'000).until.isEmpty());
    }

    void aStatusIsWrittenOnlyWhenItIsWorthIt()
    {
        StatusKeeper keeper("1");
        const auto writesInAMinute = [&](Millis from, bool playing) {
            int writes = 0;
            for (Millis now = from; now < from + oneMinute; now += 1000) {
                Activity activity;
                activity.frame.rows = {QString::number(playing ? now : 0)};
                keeper.observe({"a"}, activity, 0, now);
                writes += keeper.take(now) ? 1 : 0;
            }
            return writes;
        };
        QCOMPARE(writesInAMinute(oneMinute, false), 3);
        QCOMPARE(writesInAMinute(2 * oneMinute, true), 30);
        keeper.askForHelp(true, 179'000);
        QCOMPARE(keeper.take(179'000).value_or(Status()).progressAt, oneMinute);
        keeper.hear({{"a new desk"}});
        QVERIFY(keeper.take(179'001));
    }
};

REGISTER_TEST(RoomTest)
#include "roomtest.moc"
