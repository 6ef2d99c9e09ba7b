#include "membership.h"
#include "testclass.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace support;

class ManyLaptopsTest : public QObject
{
    Q_OBJECT

    /// Each is the ids of its writers, and then the line.
    static QStringList missing(const QStringList &saved, const ClassFolder &folder)
    {
        const Result<ClassWork> all = folder.readWork();
        QMap<QString, QString> texts;
        for (const auto &[pupil, work] : all->work.asKeyValueRange()) {
            texts[pupil] = work.buffers.values().join(' ');
            for (const Version &version : work.history)
                texts[pupil] += version.text;
        }
        QStringList lost;
        for (const QString &entry : saved) {
            QStringList pupils = entry.split(' ');
            const QString line = pupils.takeLast();
            if (std::ranges::any_of(pupils, [&](auto &id) { return !texts[id].contains(line); }))
                lost << entry;
        }
        return lost;
    }

private slots:
    void nothingSavedIsLostThroughKillsAndDisconnections()
    {
        constexpr int laptops = 4;
        const TestClass room;
        const QString programs = QCoreApplication::applicationDirPath();
        // The last is a second window on the first one's disk.
        const auto diskOf = [&](int laptop) { return QString::number(laptop % (laptops - 1)); };
        const auto dataOf = [&](int laptop) { return room.root.filePath("data" + diskOf(laptop)); };
        const auto mount = [&](int laptop) { return room.mount("drive" + diskOf(laptop)); };
        std::array<QProcess, laptops> processes;
        QStringList saved;
        int seed = 0;
        const auto start = [&](int laptop) {
            processes[laptop].start(programs + "/class-laptop",
                                    {dataOf(laptop), room.root.filePath("drive" + diskOf(laptop)),
                                     QString::number(++seed)});
        };
        const auto kill = [&](int laptop) {
            processes[laptop].kill();
            processes[laptop].waitForFinished();
            saved +=
                QString(processes[laptop].readAll()).remove('\r').split('\n', Qt::SkipEmptyParts);
        };
        for (int laptop = 0; laptop < laptops; ++laptop) {
            const Membership membership{mount(laptop), room.roster};
            QVERIFY(!membership.save(dataOf(laptop)));
            start(laptop);
        }

        QRandomGenerator random(7);
        for (int round = 0; round < 40 || (saved.size() < 150 && round < 2000); ++round) {
            QTest::qWait(random.bounded(200));
            const int laptop = random.bounded(laptops);
            const int event = random.bounded(4);
            const QString drive = event == 0 ? QString() : mount(laptop);
            if (event == 0) {
                removeLink(room.root.filePath("drive" + diskOf(laptop)));
            } else if (event > 1) {
                QCOMPARE_NE(processes[laptop].state(), QProcess::NotRunning);
                if (event == 3)
                    removeLink(drive);
                kill(laptop);
                start(laptop);
            }
        }
        for (int laptop = 0; laptop < laptops; ++laptop)
            kill(laptop);
        QVERIFY(saved.size() >= 150);
        QVERIFY(!missing(saved, room.folder).isEmpty());

        // Next lesson the real app starts on each laptop, and nobody picks a name.
        for (int laptop = 0; laptop < laptops - 1; ++laptop) {
            QVERIFY(QFileInfo(mount(laptop)).isDir());
            processes[laptop].start(programs + "/snake-school", {"--data-dir", dataOf(laptop)});
        }
        QTRY_COMPARE_WITH_TIMEOUT(missing(saved, room.folder), QStringList(), 60'000);
        QCOMPARE(room.folder.readWork()->passedOver, QStringList());
        for (int laptop = 0; laptop < laptops - 1; ++laptop)
            kill(laptop);
    }
};

REGISTER_TEST(ManyLaptopsTest)
#include "manylaptopstest.moc"
