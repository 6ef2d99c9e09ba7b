#include "classcourses.h"
#include "ids.h"
#include "membership.h"
#include "rostercopy.h"
#include "testclass.h"
#include "workfiles.h"

using namespace support;

/// A class folder on a drive that can lose its list.
class SchoolShareTest : public QObject
{
    Q_OBJECT

private slots:
    void aLostListIsRestored_data()
    {
        QTest::addColumn<QByteArray>("remains");
        QTest::newRow("gone") << QByteArray("gone");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut off") << QByteArray("{\"pupils\": [{\"name\": \"Anna");
    }
    void aLostListIsRestored()
    {
        QFETCH(QByteArray, remains);
        const TestClass room;
        const RosterCopy copy(room.root.filePath("data"), room.folder.path());
        QVERIFY(!copy.save(room.roster));
        const QString list = writeBytes(room.folder.path() + "/class.json", remains);
        if (remains == "gone")
            QFile::remove(list);
        QVERIFY(!room.folder.roster());

        QVERIFY(room.folder.restore(copy.load().value_or(Roster())));
        QCOMPARE(room.folder.roster()->pupils, room.roster.pupils);
        QCOMPARE(QFile::exists(list + ".damaged-1"), remains.startsWith('{'));
        QVERIFY(!copy.save(*room.folder.deleteClass()));
        QVERIFY(!filesUnder(room.root.path()).values().join().contains("Anna"));
    }

    void aSoundOrNewerListIsNeverReplaced()
    {
        const TestClass room;
        QVERIFY(room.folder.addPupils({"Dag"}));
        QCOMPARE(room.folder.restore(room.roster)->pupils.size(), 4);
        const QString list = writeBytes(room.folder.path() + "/class.json", "{\"format\": 99}");
        QVERIFY(room.folder.restore(room.roster).error().message.contains("newer"));
        QCOMPARE(readBytes(list), "{\"format\": 99}");
        QVERIFY(!ClassFolder(room.root.filePath("not mounted")).restore(room.roster));
    }

    void aLaptopThatHasJoinedHasACopyToo()
    {
        const TestClass room;
        const QString data = room.root.filePath("data");
        QVERIFY(!(Membership{room.folder.path(), room.roster}.save(data)));
        QCOMPARE(RosterCopy(data, room.folder.path()).load(), room.roster);
        QVERIFY(!RosterCopy(data, room.root.filePath("another")).load());
    }
};

REGISTER_TEST(SchoolShareTest)
#include "schoolsharetest.moc"
