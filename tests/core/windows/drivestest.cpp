#include "drives.h"
#include "schoolfolder.h"
#include "testclass.h"

#include <QScopeGuard>
#include <QSettings>

using namespace support;

/// Drive letters and UNC paths, as Wine makes them of links in its folder `dosdevices`.
class DrivesTest : public QObject
{
    Q_OBJECT

    static QString device(const QString &name)
    {
        return qEnvironmentVariable("WINEPREFIX") + "/dosdevices/" + name;
    }

private slots:
    void aClassWorksOnAShare_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("setting");
        QTest::newRow("UNC path") << "unc/server/skole"
                                  << R"(\\server\skole\Klasser, øst\)";
        QTest::newRow("drive letter") << "s:"
                                      << R"(S:\Klasser, øst)";
        QTest::newRow("a whole drive") << "t:"
                                       << R"(T:\)";
        QTest::newRow("a whole share") << "unc/server/elever"
                                       << R"(\\server\elever)";
    }
    void aClassWorksOnAShare()
    {
        QFETCH(QString, link);
        QFETCH(QString, setting);
        const QTemporaryDir share;
        runTool("mkdir", {"-p", device("unc/server")});
        QVERIFY(makeLink(share.path(), device(link)));
        QSettings system(QSettings::SystemScope, "snake-school", "snake-school");
        const auto tidyUp = qScopeGuard([&] {
            system.remove("schoolFolder");
            removeLink(device(link));
        });
        system.setValue("schoolFolder", setting);

        const ClassFolder folder(QDir(systemSchoolFolder()).filePath("7B"));
        const auto roster = folder.create("7B", {"Åse"});
        QVERIFY(roster);
        QVERIFY(!filesUnder(share.path()).isEmpty());
        SchoolFolder school;
        school.look(systemSchoolFolder());
        QTRY_COMPARE(school.classes().size(), 1);

        const QTemporaryDir data;
        TestLaptop laptop(data.path(), school.classes().first().folder);
        const QString pupil = roster->pupils.first().id;
        laptop.sitDown({pupil});
        laptop.type("mine");
        QVERIFY(eventually(
            [&] { return folder.readWork()->work.value(pupil).buffers["c/code"] == "mine"; },
            laptop.link));
    }

    void aShareThatIsNotThereIsRefused()
    {
        for (const char *folder : {R"(\\server)", R"(\\server\none)", "/"}) {
            const CommandOutput output = runSnakeSchool({"verify", folder});
            QVERIFY2(output.errors.contains("is not a course"), qPrintable(output.errors));
            QCOMPARE(output.status, 2);
        }
    }

    /// Wine reads its drives and their labels only when it starts, so none can be plugged in.
    void drivesAreListedByTheirLetters()
    {
        const QList<Drive> drives = mountedDrives();
        QVERIFY(std::ranges::find(drives, "C:/", &Drive::folder) != drives.end());
        QCOMPARE(findMicrobit(drives), "");
    }
};

REGISTER_TEST(DrivesTest)
#include "drivestest.moc"
