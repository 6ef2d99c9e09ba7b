#include "classcourses.h"
#include "ids.h"
#include "schoolfolder.h"
#include "testclass.h"
#include "workfiles.h"

#include <QSettings>

#include <csignal>
#include <fcntl.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace support;

/// A class folder on a drive that several accounts share, and that can hang.
class SharedAccountsTest : public QObject
{
    Q_OBJECT

    static constexpr gid_t school = 61'000;

    /// While it lives, this process is another user, whose own group is not the school's.
    class Account
    {
    public:
        Account(uid_t user, mode_t mask) : m_mask(umask(mask)), m_groups(getgroups(0, nullptr))
        {
            if (getgroups(int(m_groups.size()), m_groups.data()) < 0 || setgroups(1, &school) != 0
                || setegid(user) != 0 || seteuid(user) != 0)
                qFatal("Could not become another user");
        }
        ~Account()
        {
            umask(m_mask);
            if (seteuid(0) != 0 || setegid(getgid()) != 0
                || setgroups(m_groups.size(), m_groups.data()) != 0)
                qFatal("Could not become root again");
        }

    private:
        mode_t m_mask;
        std::vector<gid_t> m_groups;
    };

private slots:
    void theSystemsSettingIsReadAsItIsTyped()
    {
        const QTemporaryDir system;
        QSettings::setPath(QSettings::NativeFormat, QSettings::SystemScope, system.path());
        QCOMPARE(systemSchoolFolder(), QString());
        const QString file = system.filePath("snake-school/snake-school.conf");
        writeBytes(file, readBytes(SOURCE_DIR "/tests/samples/system-settings-1.conf"));
        QCOMPARE(systemSchoolFolder(), "/srv/school/Snake School");
        writeBytes(file, "\xef\xbb\xbf[General]\r\nschoolFolder = /srv/Skole, øst/\r\n");
        QCOMPARE(systemSchoolFolder(), "/srv/Skole, øst");
    }

    void everyAccountOfTheGroupCanWrite_data()
    {
        QTest::addColumn<int>("mask");
        QTest::addColumn<int>("driveMode");
        QTest::newRow("usual") << 0022 << 02770;
        QTest::newRow("private files, and a group that is not passed on") << 0077 << 0770;
    }
    void everyAccountOfTheGroupCanWrite()
    {
        QFETCH(int, mask);
        QFETCH(int, driveMode);
        if (geteuid() != 0)
            QSKIP("Only root can be several users");
        const QTemporaryDir drive;
        QVERIFY(chown(qPrintable(drive.path()), 0, school) == 0);
        QVERIFY(chmod(qPrintable(drive.path()), driveMode) == 0);
        const ClassFolder folder(drive.filePath("classes/7B"));
        for (const uid_t teacher : {61'001, 61'002}) {
            const Account account(teacher, mask);
            QVERIFY(teacher == 61'001 ? folder.create("7B", {"Anna"}) : folder.addPupils({"Bo"}));
            QVERIFY(
                !giveCourse("own", {{"draw/en.md", QByteArray::number(teacher)}}, folder.path()));
        }
        for (const int index : {0, 1}) {
            const Account account(61'003 + index, mask);
            Work work;
            work.pupils << folder.roster()->pupils[index].id;
            work.buffers["c/code"] = "mine";
            QVERIFY(!WorkFiles(folder.path()).write(work, newLaptopId({})));
            QVERIFY(!writeShared(folder.path(), "status", newLaptopId({}) + ".json", "{}"));
            QCOMPARE(readBytes(folder.path() + "/courses/own/draw/en.md"), "61002");
        }
        const Account teacher(61'001, mask);
        for (const Work &work : folder.readWork()->work.values())
            QCOMPARE(work.buffers["c/code"], "mine");
        QVERIFY(folder.deleteClass());
    }

    void aFolderThatAnOlderLaptopMadeIsOpenedUp()
    {
        const QTemporaryDir folder;
        QVERIFY(chmod(qPrintable(folder.path()), 0770) == 0);
        QVERIFY(mkdir(qPrintable(folder.filePath("work")), 0700) == 0);
        QVERIFY(!writeShared(folder.path(), "work", "a.json", "{}"));
        QVERIFY(QFileInfo(folder.filePath("work")).permission(QFile::WriteGroup | QFile::ExeGroup));
        QVERIFY(!QFileInfo(folder.filePath("work")).permission(QFile::ReadOther));
    }

    void aHungFolderHoldsUpNeitherWorkNorClosing()
    {
        const TestClass room;
        const QString data = room.root.filePath("data");
        std::optional<TestLaptop> laptop(std::in_place, data, room.folder.path());
        // While a lease is held, whoever else opens the file waits.
        QFile leased(room.folder.path() + "/class-copy.json");
        QVERIFY(leased.open(QIODevice::WriteOnly));
        std::ignore = std::signal(SIGIO, SIG_IGN);
        if (fcntl(leased.handle(), F_SETLEASE, F_WRLCK) != 0)
            QSKIP("This file system has no leases");
        leased.write("x");
        leased.flush();
        QVERIFY(eventually([&] { return fcntl(leased.handle(), F_GETLEASE) != F_WRLCK; },
                           laptop->link));

        laptop->link.pick({room.cleo});
        laptop->skipped += 60'000;
        QTRY_VERIFY(laptop->link.isOutOfReach());
        QVERIFY(laptop->link.isFetching());
        laptop->link.stopWaiting();
        laptop->type("offline");
        laptop.reset();
        QCOMPARE(room.files("work"), QStringList());
        leased.close();
        QTRY_COMPARE(room.workOf(room.cleo).buffers["c/code"], "offline");
        QTRY_COMPARE(room.files("status"), QStringList());
    }
};

REGISTER_TEST(SharedAccountsTest)
#include "sharedaccountstest.moc"
