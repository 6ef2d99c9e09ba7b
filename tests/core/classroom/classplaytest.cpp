#include "roundhost.h"
#include "roundplay.h"
#include "samplegames.h"
#include "scorebook.h"
#include "testclass.h"

using namespace support;

/// A class's records, and its round.
class ClassPlayTest : public QObject
{
    Q_OBJECT

    struct Player : TestLaptop
    {
        Player(const TestClass &room, const QString &name, const QStringList &pupils)
            : TestLaptop(room.root.filePath(name), room.mount(name + "-drive")),
              book(room.root.filePath(name), store, link)
        {
            sitDown(pupils);
            book.follow("garden-1");
        }
        bool submit(const GameRecording &game)
        {
            return book.submit(game.table(), game.playAgain()->score, game);
        }
        [[nodiscard]] QString table() const
        {
            QStringList rows;
            for (const ScoreBook::Row &row : book.rows("garden-1"))
                rows << row.name + ' ' + QString::number(row.score);
            return rows.join(", ");
        }

        ScoreBook book;
        GardenMatch match;
        RoundPlay round{link, match};
    };

private slots:
    void theSamplesOfFormat1GiveTheirScores()
    {
        const QFileInfoList samples =
            QDir(SOURCE_DIR "/tests/samples/records-1").entryInfoList(QDir::Files);
        QCOMPARE(samples.size(), 16);
        for (const QFileInfo &sample : samples) {
            const auto record = recordFromJson(readBytes(sample.filePath()));
            QVERIFY2(record, qPrintable(sample.fileName()));
            QCOMPARE(QString::number(record->score), sample.fileName().section('.', 2, 2));
        }
    }

    void aScoreCountsOnlyIfItsGameGivesIt()
    {
        const ClassRecord honest = ClassRecord::of({"0a1b2c3d4e5f"}, gardenGame(4)).value();
        QVERIFY(*recordFromJson(toJson(honest)) == honest);
        const QList<std::function<void(ClassRecord &)>> tricks{
            [](ClassRecord &record) { record.score = 99; },
            [](ClassRecord &record) { ++record.game.seed; },
            [](ClassRecord &record) { record.game.level = 11; },
            [](ClassRecord &record) { record.game.rules = "../x"; },
            [](ClassRecord &record) { record.game.moves = 100'000; },
            [](ClassRecord &record) { record.game.turns[0].snake = 1; },
            [](ClassRecord &record) {
                record.game.turns.prepend({0, 0, game::Direction::Left});
            },
            [](ClassRecord &record) { record.pupils = QStringList("../x"); }};
        for (const auto &trick : tricks) {
            ClassRecord forged = honest;
            trick(forged);
            QVERIFY(!recordFromJson(toJson(forged)));
        }
    }

    void recordsAreSharedWaitForTheFolderAndGoWithThePupil()
    {
        const TestClass room;
        Player anna(room, "one", {room.anna});
        {
            Player bo(room, "two", {room.bo});
            QVERIFY(anna.submit(gardenGame(2)) && anna.submit(gardenGame(4))
                    && !anna.submit(gardenGame(3)));
            QVERIFY(eventually([&] { return bo.table() == "Anna 4"; }, anna.link, bo.link));
            QCOMPARE(room.files("records").size(), 1);
            QVERIFY(bo.book.rows("garden-1").first().game == gardenGame(4));

            QVERIFY(removeLink(room.root.filePath("two-drive")));
            QVERIFY(bo.submit(gardenGame(5)));
            QVERIFY(eventually([&] { return !bo.book.notice("garden-1").isEmpty(); }, bo.link));
            QCOMPARE(bo.table(), "Bo 5, Anna 4");
        }
        // The next to sit there sends it.
        Player cleo(room, "two", {room.cleo});
        QVERIFY(eventually([&] { return anna.table() == "Bo 5, Anna 4"; }, anna.link, cleo.link));
        QVERIFY(cleo.book.submit("canvas 5x5 walls", 7, {})
                && !cleo.book.isShared("canvas 5x5 walls"));

        cleo.sitDown({room.anna});
        cleo.book.follow("garden-2");
        QVERIFY(eventually([&] { return cleo.book.best("garden-1") == 4; }, cleo.link));
        QVERIFY(room.folder.deletePupil(room.bo));
        QCOMPARE(room.files("records").size(), 1);
        QVERIFY(eventually([&] { return anna.table() == "Anna 4"; }, anna.link));
    }

    void aRoundIsCalledPlayedAndCounted()
    {
        const TestClass room;
        Millis skipped = 0;
        TeacherDesk desk(room.folder.path(), "teacher", [&] { return uptime() + skipped; });
        Player anna(room, "one", {room.anna});
        Player pair(room, "two", {room.bo, room.cleo});
        const auto until = [&](const auto &condition) {
            return eventually(condition, anna.link, pair.link, desk);
        };
        const auto skip = [&](Millis ms) { anna.skipped = pair.skipped = skipped += ms; };
        QVERIFY(until([&] {
            return std::ranges::count(desk.overview().seats, Presence::Here, &Seat::presence) == 2;
        }));

        RoundHost host(desk, 3, oneMinute);
        QVERIFY(until([&] { return host.rows().size() == 2; }));
        QCOMPARE(anna.round.stage(), RoundPlay::Stage::Countdown);
        QCOMPARE(anna.match.garden().level().number(), 3);
        QVERIFY(anna.round.number() != pair.round.number());
        anna.round.play();
        QCOMPARE(anna.match.phase(), GardenMatch::Phase::Ready);

        skip(ClassRound::countdown);
        QVERIFY(until([&] {
            return anna.round.stage() == RoundPlay::Stage::Playing
                   && pair.round.stage() == RoundPlay::Stage::Playing;
        }));
        anna.round.play();
        pair.round.play();
        QVERIFY(anna.match.garden() == pair.match.garden());
        pair.match.pause();
        const auto steer = [&] {
            game::Garden ahead = anna.match.garden();
            game::GardenPilot(0).steer(ahead);
            anna.match.pressKey(
                QStringList{"up", "right", "down", "left"}[int(ahead.snakes()[0].planned())]);
        };
        steer();
        connect(&anna.match, &GardenMatch::moved, &anna.match, steer);
        QVERIFY(until([&] { return host.rows().first().best.score > 0; }));
        QCOMPARE(host.stage(), RoundHost::Stage::Playing);
        QCOMPARE(host.rows().first().number, anna.round.number());

        skip(oneMinute);
        QVERIFY(until([&] { return host.stage() == RoundHost::Stage::Done; }));
        QCOMPARE(anna.round.stage(), RoundPlay::Stage::Finished);
        QCOMPARE(anna.match.phase(), GardenMatch::Phase::Over);
        QCOMPARE(host.rows().first().best.score, anna.round.best());
        QCOMPARE(host.rows().last().place, 2);
        QVERIFY(host.rows().last().isFinal && !desk.controls().isOn(Control::Round));
    }

    void onlyTheRoundsOwnGameCounts()
    {
        const TestClass room;
        TeacherDesk desk(room.folder.path(), "teacher");
        TestLaptop laptop(room.root.filePath("one"), room.folder.path());
        laptop.sitDown({room.anna});
        RoundHost host(desk, 1, oneMinute);
        const quint32 seed = host.round().seed;
        const auto scoreOf = [&](const GameRecording &game) {
            laptop.skipped += 2000;
            laptop.link.report({host.round().id, game});
            if (!eventually([&] { return desk.overview().seats.value(0).entry.game == game; },
                            laptop.link, desk))
                return -1;
            return host.rows().value(0).best.score;
        };
        QCOMPARE(scoreOf(gardenGame(4, 1, seed + 1)), 0);
        QCOMPARE(scoreOf(gardenGame(4, 2, seed)), 0);
        QCOMPARE(scoreOf(gardenGame(3, 1, seed)), 3);
        QCOMPARE(scoreOf(gardenGame(2, 1, seed)), 3);
        if (const GameRecording tooLong = gardenGame(90, 1, seed);
            tooLong.playAgain()->msToScore > oneMinute)
            QCOMPARE(scoreOf(tooLong), 3);
    }
};

REGISTER_TEST(ClassPlayTest)
#include "classplaytest.moc"
