#include "support.h"
#include "workstore.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace support;

class WorkPlacesTest : public QObject
{
    Q_OBJECT

    struct Laptop
    {
        Laptop()
        {
            for (const QString &name : {"Anna", "Bo"}) {
                store.open({name});
                type(name + " 1");
            }
            QDir().mkpath(stick);
        }
        bool type(const QString &code)
        {
            store.change([&](Work &work) { work.buffers["code"] = code; });
            return store.flush();
        }
        QString codeOf(const QString &name)
        {
            store.open({name});
            return store.work().buffers["code"];
        }

        QTemporaryDir root;
        WorkFolder own{root.filePath("own")};
        QString stick = root.filePath("stick");
        WorkStore store{own};
    };

    /// Saves as if on another computer, later than all that this one has.
    static void saveLater(const WorkFolder &folder, const QString &name, const QString &code)
    {
        const WorkFolder::Loaded before = folder.load({name});
        Work work = before.work;
        work.buffers["code"] = code;
        QVERIFY(folder.save(work, before.work));
        QFile file(before.file);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60),
                                 QFile::FileModificationTime));
    }

private slots:
    void anotherFolderHidesNobody()
    {
        Laptop laptop;
        laptop.store.moveTo(laptop.stick);
        QCOMPARE(WorkFolder(laptop.stick).load({"Bo"}).work.buffers["code"], "Bo 1");
        QCOMPARE(laptop.store.knownNames(), QStringList({"Anna", "Bo"}));
        QCOMPARE(laptop.codeOf("Anna"), "Anna 1");
        QVERIFY(laptop.type("Anna 2"));

        QVERIFY(QDir(laptop.stick).removeRecursively());
        QCOMPARE(laptop.codeOf("Anna"), "Anna 2");
        QVERIFY(laptop.type("Anna 3"));
        QVERIFY(laptop.store.notice().contains("cannot be used"));
        QVERIFY(!QFileInfo::exists(laptop.stick));
        laptop.store.moveTo({});
        QCOMPARE(laptop.store.notice(), "");
        QVERIFY(laptop.store.work().history.isEmpty());
    }

    void theLaterTextWinsAndTheOtherIsKept()
    {
        Laptop laptop;
        saveLater(WorkFolder(laptop.stick), "Bo", "Bo on the stick");
        laptop.store.moveTo(laptop.stick);
        QCOMPARE(laptop.store.work().buffers["code"], "Bo on the stick");
        QCOMPARE(laptop.store.work().history.value(0).text, "Bo 1");
        laptop.store.change([](Work &work) { work.buffers["other"] = "x"; });
        QVERIFY(laptop.store.flush());
        QCOMPARE(laptop.own.load({"Bo"}).work.buffers["code"], "Bo on the stick");
    }

    void whatIsOnlyInAnEarlierFolderIsStillFound()
    {
        Laptop laptop;
        laptop.store.moveTo(laptop.stick);
        saveLater(WorkFolder(laptop.stick), "Anna", "Anna on the stick");
        const QTemporaryDir second;
        laptop.store.moveTo(second.path());
        QCOMPARE(laptop.codeOf("Anna"), "Anna on the stick");
    }
};

REGISTER_TEST(WorkPlacesTest)
#include "workplacestest.moc"
