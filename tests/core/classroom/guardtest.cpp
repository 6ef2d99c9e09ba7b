#include "ids.h"
#include "letters.h"
#include "pin.h"
#include "schoolfolder.h"
#include "testclass.h"
#include "workfiles.h"

using namespace support;

/// The PIN, the bin, and finding a school's classes.
class GuardTest : public QObject
{
    Q_OBJECT

    static void writeWork(const TestClass &room, const QString &pupil)
    {
        Work work;
        work.pupils << pupil;
        work.buffers["microbit/build/draw"] = "led.plot(1, 1)";
        QVERIFY(!WorkFiles(room.folder.path()).write(work, newLaptopId({})));
    }

    const QDate m_day{2027, 1, 10};

private slots:
    void aPinIsStoredOnlyAsASaltedHash()
    {
        const QString hash = *Pin::hash("4711");
        QVERIFY(hash.startsWith("$argon2id$v=19$m=65536,t=3,"));
        QVERIFY(hash != *Pin::hash("4711"));
        QVERIFY(Pin::matches(" 4711 ", hash));
        QVERIFY(!Pin::matches("4712", hash) && !Pin::matches({}, hash)
                && !Pin::matches("4711", {}));
        QVERIFY(!Pin::hash("123"));
        // A hash that would take all the memory is not even tried.
        QVERIFY(!Pin::matches("4711", QString(hash).replace("m=65536", "m=4000000000")));
    }

    void guessingGetsSlower()
    {
        PinTries tries;
        QList<Millis> waits;
        while (waits.size() < 5) {
            tries.note(false, 1000);
            waits << tries.wait(1000);
        }
        QCOMPARE(waits, (QList<Millis>{0, 0, 10'000, 20'000, 30'000}));
        tries.note(true, 1000);
        QCOMPARE(tries.wait(1000), 0);
    }

    void theNewerPinAndBinWinOverASyncToolsCopy()
    {
        const TestClass room;
        const QByteArray old = readBytes(room.folder.path() + "/class.json");
        QVERIFY(room.folder.setPin("hash") && room.folder.binPupil(room.bo, m_day));
        writeBytes(room.folder.path() + "/class (conflict).json", old);
        const Roster roster = *room.folder.roster();
        QCOMPARE(roster.pin, "hash");
        QVERIFY(!roster.has(room.bo) && roster.bin.size() == 1);
    }

    void aPupilComesBackFromTheBinWithAllTheirWork()
    {
        const TestClass room;
        writeWork(room, room.bo);
        QVERIFY(room.folder.binPupil(room.bo, m_day) && room.folder.addPupils({"Bo"}));
        QVERIFY(!room.folder.readWork()->work.contains(room.bo));
        QCOMPARE(room.folder.emptyBin(m_day.addDays(30))->bin.size(), 1);
        const Roster roster = *room.folder.binPupil(room.bo, {});
        QCOMPARE(roster.namesOf({room.bo}), {"Bo (2)"});
        QCOMPARE(room.workOf(room.bo).buffers.first(), "led.plot(1, 1)");
    }

    void afterThirtyDaysNothingOfThemIsLeft()
    {
        const TestClass room;
        writeWork(room, room.bo);
        Mail mail(room.folder.path());
        const Letter note{.to = {room.bo}, .text = "Well done, Bo", .id = newId()};
        QVERIFY(!mail.post(note) && !mail.signFor(Mail::receipt(note.id, room.bo)));
        writeBytes(room.folder.path() + "/marks/" + room.bo + "-x.json", "{}");
        QVERIFY(room.folder.binPupil(room.bo, m_day));
        QVERIFY(room.folder.emptyBin(m_day.addDays(31))->bin.isEmpty());
        for (const char *part : {"work", "mail", "receipts", "marks"})
            QCOMPARE(room.files(part), QStringList());
        QVERIFY(!readBytes(room.folder.path() + "/class.json").contains("Bo"));
    }

    void aLaptopKeepsTheWorkOfAClassInTheBinUntilThatIsErased()
    {
        const TestClass room;
        const QString data = room.root.filePath("laptop");
        WorkStore store(data + "/work");
        PupilLink link(store, data);
        link.join(room.folder.path());
        QVERIFY(eventually([&] { return link.isJoined(); }, link));
        link.pick({room.anna});
        store.change([](Work &work) { work.buffers["microbit/build/draw"] = "// mine"; });
        QVERIFY(store.flush());
        const auto isHere = [&] {
            return !QDir(data + "/work/class").entryList({"*.json"}).isEmpty();
        };

        QVERIFY(room.folder.binClass(m_day));
        QVERIFY(!room.folder.readWork());
        QVERIFY(eventually([&] { return link.roster().pupils.isEmpty(); }, link));
        QVERIFY(link.isJoined() && link.pupils().isEmpty() && isHere());
        QVERIFY(room.folder.binClass({}));
        QVERIFY(eventually([&] { return !room.workOf(room.anna).buffers.isEmpty(); }, link));

        QVERIFY(room.folder.binClass(m_day)
                && room.folder.emptyBin(m_day.addDays(31))->isDeleted());
        QVERIFY(eventually([&] { return !link.isJoined() && !isHere(); }, link));
    }

    void aSchoolsClassesAreFoundInOrder()
    {
        const QTemporaryDir school;
        for (const QString folder : {"10A", "9B", "old 9B", "8C"})
            QVERIFY(ClassFolder(school.filePath(folder)).create(folder.section(' ', -1), {}));
        QVERIFY(ClassFolder(school.filePath("8C")).binClass(m_day));
        writeBytes(school.filePath("photos/class.json"), "not ours");
        QStringList names;
        for (const FoundClass &found : classesAt(school.path()))
            names << found.name;
        QCOMPARE(names, (QStringList{"9B", "9B (old 9B)", "10A"}));
        QCOMPARE(classesAt(school.filePath("10A")).size(), 1);

        // A class that was made in the school's folder itself hides no other.
        QVERIFY(ClassFolder(school.filePath("10A/7B")).create("7B", {}));
        QCOMPARE(classesAt(school.filePath("10A")).size(), 2);
    }
};

REGISTER_TEST(GuardTest)
#include "guardtest.moc"
