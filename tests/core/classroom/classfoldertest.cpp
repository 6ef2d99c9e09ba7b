#include "ids.h"
#include "membership.h"
#include "testclass.h"

using namespace support;

class ClassFolderTest : public QObject
{
    Q_OBJECT

    static QStringList names(const Result<Roster> &roster)
    {
        QStringList all;
        for (const Pupil &pupil : roster->pupils)
            all << pupil.name;
        return all;
    }

    static QString handIn(const TestClass &room, QStringList pupils, const QString &code,
                          const QString &suffix = {})
    {
        pupils.sort();
        Work work;
        work.pupils = pupils;
        work.buffers["c/code"] = code;
        work.stamp({}, pupils.join('_') + newId());
        const QString name = pupils.join('_') + '-' + newLaptopId("") + suffix + ".json";
        if (writeShared(room.folder.path(), "work", name, toJson(work)))
            qFatal("Could not write the work");
        return room.folder.path() + "/work/" + name;
    }

private slots:
    void theSamplesOpen()
    {
        const QString sample = SOURCE_DIR "/tests/samples/class-1";
        const Result<ClassWork> all = ClassFolder(sample).readWork();
        QCOMPARE(names(all->roster).size(), 2);
        for (const Work &work : all->work) {
            QCOMPARE(work.buffers["microbit/build/move"], "led.plot(2, 2)\n");
            QCOMPARE(work.steps["microbit/move/clear"].order, 4);
        }
        SharedFiles<Status> statuses = statusFiles(sample);
        SharedFiles<Orders> orders = ordersFiles(sample);
        QVERIFY(statuses.refresh() && orders.refresh());
        const Status status = statuses.contents().value(0);
        QCOMPARE(status.activity.frame.rows.value(2), "..#..");
        QCOMPARE(status.helpAskedAt, 840'000);
        QCOMPARE(*statusFromJson(toJson(status)), status);
        QCOMPARE(controlsFor(status.laptop, orders.contents(), status.writtenAt).until.size(), 6);
        QCOMPARE(*ordersFromJson(toJson(orders.contents()[0])), orders.contents()[0]);

        const QTemporaryDir data;
        writeBytes(data.filePath("joined.json"),
                   readBytes(SOURCE_DIR "/tests/samples/joined-1.json"));
        QCOMPARE(Membership::load(data.path()).value_or(Membership()).folder,
                 data.filePath("class"));
    }

    void namesakesAreToldApartAndRenamingKeepsTheWork()
    {
        const TestClass room;
        handIn(room, {room.anna}, "hers");
        QCOMPARE(names(room.folder.addPupils({"Anna", " "})),
                 QStringList({"Anna", "Anna (2)", "Bo", "Cleo"}));
        QVERIFY(!room.folder.renamePupil(room.anna, "bo"));
        QVERIFY(room.folder.renamePupil(room.anna, "Zoe"));
        QCOMPARE(room.workOf(room.anna).names, {"Zoe"});
        QCOMPARE(room.workOf(room.anna).buffers["c/code"], "hers");
        QVERIFY(!room.folder.create("8A", {}));
        QVERIFY(!room.folder.addPupils(QStringList(500, "X")));
    }

    void conflictCopiesAreFurtherVersions_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("Dropbox") << " (PC-7's conflicted copy 2025-03-01)";
        QTest::newRow("OneDrive") << "-DESKTOP-4F2K";
        QTest::newRow("Nextcloud") << " (conflicted copy 2025-03-01 101500)";
        QTest::newRow("Syncthing") << ".sync-conflict-20250301-101500-ABCDEFG";
    }
    void conflictCopiesAreFurtherVersions()
    {
        QFETCH(QString, suffix);
        const TestClass room;
        handIn(room, {room.bo}, "one");
        handIn(room, {room.bo}, "two", suffix);
        QCOMPARE(room.workOf(room.bo).history.size(), 1);

        Roster other = room.roster;
        other.pupils << Pupil{newId(), "Dag"};
        QVERIFY(room.folder.deletePupil(room.cleo));
        writeBytes(room.folder.path() + "/class" + suffix + ".json",
                   classBytes(toJsonObject(other)));
        QCOMPARE(names(room.folder.rename("8B")), QStringList({"Anna", "Bo", "Dag"}));
        QCOMPARE(room.files(""), {"class.json"});
        QVERIFY(room.folder.deletePupil(room.bo));
        QCOMPARE(room.files("work"), QStringList());
    }

    void aListThatIsNotUnderstoodKeepsItsBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("half copied") << QByteArray("{\"format\": 1, \"pupils\": [");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("newer") << QByteArray("{\"format\": 2}");
        QTest::newRow("a path for an id") << QByteArray(
            "{\"format\": 1, \"id\": \"0123456789ab\", \"pupils\": [{\"id\": \"../../../xyz\", "
            "\"name\": \"X\"}]}");
    }
    void aListThatIsNotUnderstoodKeepsItsBytes()
    {
        QFETCH(QByteArray, bytes);
        const TestClass room;
        RosterReader running(room.folder.path());
        QVERIFY(running.read());
        const QString file = writeBytes(room.folder.path() + "/class.json", bytes);
        QCOMPARE(*running.read(), room.roster);
        QVERIFY(room.folder.addPupils({"Dag"}).error().message.contains("class.json"));
        QVERIFY(!room.folder.create("8A", {}));
        QVERIFY(!room.folder.deleteClass());
        QCOMPARE(readBytes(file), bytes);
    }

    void halfCopiedWorkIsPassedOverAndNamed()
    {
        const TestClass room;
        handIn(room, {room.bo}, "whole");
        const QString file = handIn(room, {room.bo}, "half");
        writeBytes(file, readBytes(file).left(60));
        QCOMPARE(room.workOf(room.bo).buffers["c/code"], "whole");
        QCOMPARE(room.folder.readWork()->passedOver, {file});
    }

    void deletingTakesOnlyWhatItShould()
    {
        const TestClass room;
        handIn(room, {room.anna}, "alone");
        handIn(room, {room.anna, room.bo}, "together");
        writeBytes(room.folder.path() + "/work/marks.json", "the teacher's");
        QVERIFY(room.folder.deletePupil(room.anna));
        QCOMPARE(room.files("work").filter(room.anna), QStringList());
        QCOMPARE(room.workOf(room.bo).buffers["c/code"], "together");

        QVERIFY(room.folder.deleteClass());
        QCOMPARE(room.files("work"), {"marks.json"});
        QVERIFY(!readBytes(room.folder.path() + "/class.json").contains("Cleo"));
        QVERIFY(!room.folder.roster());
        QVERIFY(room.folder.create("8A", {"Dag"})->deleted.contains(room.cleo));
    }
};

REGISTER_TEST(ClassFolderTest)
#include "classfoldertest.moc"
