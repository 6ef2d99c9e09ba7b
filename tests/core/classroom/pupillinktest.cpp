#include "teacherdesk.h"
#include "testclass.h"

#include <QSignalSpy>

using namespace support;

class PupilLinkTest : public QObject
{
    Q_OBJECT

    using Laptop = TestLaptop;

private slots:
    void workFollowsThePupilAndLeavesOneFileAComputer()
    {
        const TestClass room;
        for (int week = 0; week < 4; ++week) {
            Laptop laptop(room.root.filePath(week % 2 == 0 ? "one" : "two"), room.folder.path());
            laptop.sitDown({room.anna});
            laptop.type(QString::number(week));
            QVERIFY(eventually(
                [&] { return room.workOf(room.anna).buffers["c/code"] == laptop.code(); },
                laptop.link));
        }
        QCOMPARE(room.workOf(room.anna).buffers["c/code"], "0123");
        QVERIFY(room.workOf(room.anna).history.isEmpty());
        QTRY_COMPARE(room.files("work").size(), 2);
        QTRY_COMPARE(room.files("status"), QStringList());
    }

    void codeDoesNotChangeDuringALesson()
    {
        const TestClass room;
        Laptop here(room.root.filePath("here"), room.folder.path());
        Laptop there(room.root.filePath("there"), room.folder.path());
        here.sitDown({room.bo});
        here.activity.screen = Activity::Screen::Lesson;
        there.sitDown({room.bo});
        there.type("there");
        QVERIFY(eventually([&] { return here.link.hasWorkWaiting(); }, here.link, there.link));
        QCOMPARE(here.code(), "");
        here.activity = {};
        here.link.deliver();
        QCOMPARE(here.code(), "there");
    }

    void withTheFolderGoneAPairWorksOnSplitsUpAndCatchesUp()
    {
        const TestClass room;
        const QString drive = room.mount("drive");
        const QString data = room.root.filePath("data");
        std::optional<Laptop> laptop(std::in_place, data, drive);
        QVERIFY(removeLink(drive));
        laptop->sitDown({room.anna, room.bo});
        QVERIFY(laptop->link.isOutOfReach());
        laptop->store.change([](Work &work) { work.buffers["c/code"] = "both"; });
        laptop->sitDown({room.bo});
        laptop->type("+bo");
        laptop.emplace(data, QString());
        QVERIFY(!QFileInfo::exists(drive));
        QCOMPARE(room.mount("drive"), drive);
        QVERIFY(eventually([&] { return room.files("work").filter(".json").size() == 2; },
                           laptop->link));
        QTRY_COMPARE(room.workOf(room.anna).buffers["c/code"], "both");
        QTRY_COMPARE(room.workOf(room.bo).buffers["c/code"], "both+bo");
    }

    void aPairWhoBothHaveCodeAreAskedOnce_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::newRow("the earlier") << "Anna";
        QTest::newRow("the later") << "Bo";
    }
    void aPairWhoBothHaveCodeAreAskedOnce()
    {
        QFETCH(QString, chosen);
        const TestClass room;
        Laptop here(room.root.filePath("here"), room.folder.path());
        Laptop there(room.root.filePath("there"), room.folder.path());
        here.sitDown({room.anna});
        here.type("Anna");
        there.sitDown({room.bo});
        there.type("B");
        there.type("o");
        QVERIFY(
            eventually([&] { return room.workOf(room.bo).buffers["c/code"] == "Bo"; }, there.link));

        here.sitDown({room.anna, room.cleo});
        QVERIFY(here.link.rivals().isEmpty());
        here.sitDown({room.anna, room.bo});
        QCOMPARE(here.link.rivals().size(), 2);
        for (const PupilLink::Rival &rival : here.link.rivals())
            QCOMPARE(rival.program, rival.pupil.name);
        here.sitDown({room.anna});
        QCOMPARE(here.code(), "Anna");

        here.sitDown({room.anna, room.bo});
        here.link.useProgramsOf(chosen == "Anna" ? room.anna : room.bo);
        QVERIFY(here.link.rivals().isEmpty());
        QCOMPARE(here.code(), chosen);
        QVERIFY(std::ranges::count(here.store.work().history, chosen == "Anna" ? "Bo" : "Anna",
                                   &Version::text));
        here.type("!");
        QVERIFY(eventually([&] { return there.code() == chosen + '!'; }, here.link, there.link));
        there.sitDown({room.anna, room.bo});
        QVERIFY(there.link.rivals().isEmpty());
    }

    void workThatTheLaptopCannotSaveStillReachesTheClass()
    {
        const TestClass room;
        writeBytes(room.root.filePath("data/work"), "a file, where the folder should be");
        Laptop laptop(room.root.filePath("data"), room.folder.path());
        laptop.sitDown({room.anna});
        const auto classHas = [&](const QString &code) {
            return eventually([&] { return room.workOf(room.anna).buffers["c/code"] == code; },
                              laptop.link);
        };
        laptop.store.change([](Work &work) { work.buffers["c/code"] = "unsaved"; });
        QVERIFY(classHas("unsaved"));
        const QTemporaryDir stick;
        laptop.store.moveTo(stick.path());
        laptop.type(", then on a stick");
        QVERIFY(classHas("unsaved, then on a stick"));
    }

    void laptopsDropWhatTheTeacherHasDeleted()
    {
        const TestClass room;
        Laptop laptop(room.root.filePath("data"), room.folder.path());
        const QDir local(laptop.store.folder().classPath());
        laptop.sitDown({room.anna, room.bo});
        laptop.type("both");
        QVERIFY(room.folder.deletePupil(room.anna));
        QVERIFY(eventually(
            [&] {
                return laptop.link.pupils() == QStringList{room.bo} && laptop.code() == "both"
                       && room.workOf(room.bo).buffers["c/code"] == "both";
            },
            laptop.link));
        QTRY_COMPARE(QDir(local.path()).entryList().filter(room.anna), QStringList());
        QCOMPARE(room.files("work").filter(room.anna), QStringList());

        QVERIFY(room.folder.deleteClass());
        QVERIFY(eventually([&] { return !laptop.link.isJoined(); }, laptop.link));
        QTRY_COMPARE(QDir(local.path()).entryList(QDir::Files), QStringList());
        QTRY_VERIFY(!QFileInfo::exists(room.root.filePath("data/joined.json")));
        QCOMPARE(room.files("work"), QStringList());
    }

    void aPreparedStickJoinsByItselfAndAWrongFolderIsRefused()
    {
        const TestClass room;
        QVERIFY(!room.mount("class").isEmpty());
        Laptop laptop(room.root.path(), {});
        QCOMPARE(laptop.link.roster(), room.roster);
        const QSignalSpy failed(&laptop.link, &PupilLink::joinFailed);
        laptop.link.join(room.root.path());
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains("no class"));
        QVERIFY(!laptop.link.isJoined());
    }

    void aForgottenControlLocksNobody()
    {
        const TestClass room;
        const QString data = room.root.filePath("data");
        std::optional<Laptop> laptop(std::in_place, data, room.folder.path());
        const auto isLocked = [&] { return laptop->link.controls().isOn(Control::EyesFront); };
        std::optional<TeacherDesk> desk(std::in_place, room.folder.path(), "teacher");
        desk->start(Control::EyesFront);
        QVERIFY(eventually(isLocked, laptop->link, *desk));
        // As if the teacher's computer had lost its power.
        const QString file = room.folder.path() + "/controls/" + room.files("controls").first();
        const QByteArray forgotten = readBytes(file);
        desk.reset();
        QVERIFY(eventually([&] { return !isLocked(); }, laptop->link));
        writeBytes(file, forgotten);
        QVERIFY(eventually(isLocked, laptop->link));

        Laptop today(data, {});
        today.sitDown({room.anna});
        QVERIFY(!today.link.controls().isOn(Control::EyesFront));
        laptop->skipped = lifetimeOf(Control::EyesFront);
        QVERIFY(eventually([&] { return !isLocked(); }, laptop->link));
    }
};

REGISTER_TEST(PupilLinkTest)
#include "pupillinktest.moc"
