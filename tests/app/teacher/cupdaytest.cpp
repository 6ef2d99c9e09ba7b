#include "autopilots.h"
#include "common/theme.h"
#include "cupentry.h"
#include "language.h"
#include "runwatcher.h"
#include "teacher/contest/racegrid.h"
#include "teacher/contest/ranktable.h"
#include "testclass.h"
#include "windowdriver.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>
#include <QMenu>
#include <QScopeGuard>

using namespace support;

class CupDayTest : public QObject
{
    Q_OBJECT

    static void fitsEveryLanguage(WindowDriver &app)
    {
        const auto restore = qScopeGuard([] { setLanguage("en"); });
        app.window.resize(1024, 700);
        for (const char *language : {"de", "lv"}) {
            setLanguage(language);
            QTRY_COMPARE(app.layoutFaults().join(", "), "");
        }
    }

private slots:
    void aPupilTriesEntersAndLeaves()
    {
        const TestClass room;
        WindowDriver app;
        PupilLink &link = app.window.link();
        link.join(room.mount("drive"));
        QVERIFY(eventually([&] { return app.find("className"); }, link));
        link.pick({room.bo});
        QVERIFY(eventually([&] { return !link.isFetching(); }, link));
        app.openStep("speed", "limit", "canvas");
        QVERIFY(!app.find("tryCup") && !app.find("enterCup"));
        app.openStep("speed", "autopilot", "canvas");
        app.editor()->selectAll();
        app.editor()->insertPlainText(autopilotOf("canvas"));
        app.click("tryCup");
        PATIENTLY_VERIFY(app.label("cupNote").startsWith("Meals: "));

        const auto *button = app.find<QPushButton>("enterCup");
        QVERIFY(removeLink(room.root.filePath("drive")));
        app.click("enterCup");
        QVERIFY(eventually([&] { return link.isOutOfReach(); }, link));
        QCOMPARE(button->text(), "On its way…");
        QVERIFY(QFile::exists(room.mount("drive")));
        QVERIFY(eventually([&] { return button->text() == "In the cup"; }, link));
        QCOMPARE(CupEntry::in(room.workOf(room.bo), "canvas", room.bo)->program,
                 autopilotOf("canvas"));
        QVERIFY(app.label("cupNote").contains("Can you beat it? On the projector you are “Snake "));
        fitsEveryLanguage(app);

        QTest::keyClicks(app.editor(), "// later");
        QTRY_COMPARE(button->text(), "Enter again");
        QCOMPARE(app.label("cupNote"), "The cup has another version of the program.");
        app.click("enterCup");
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        menu->actions().last()->trigger();
        menu->close();
        QVERIFY(eventually([&] { return button->text() == "Enter the cup"; }, link));
        QVERIFY(!CupEntry::in(room.workOf(room.bo), "canvas", room.bo));
    }

    void theClassSeesTheRaceAndTheTable()
    {
        const TestClass room;
        TestLaptop laptop(room.root.filePath("laptop"), room.folder.path());
        const auto enter = [&](const QStringList &pupils, const QString &program) {
            laptop.sitDown(pupils);
            laptop.store.change([&](Work &work) { enterCup(work, "canvas", program); });
            laptop.link.sendWorkNow();
            QVERIFY(eventually(
                [&] { return CupEntry::in(room.workOf(pupils[0]), "canvas", pupils[0]); },
                laptop.link));
        };
        enter({room.anna}, "while (true) {}");
        enter({room.bo, room.cleo}, autopilotOf("canvas"));

        WindowDriver app;
        app.settings.setClasses({{room.folder.path(), "7B"}});
        app.click("teacher");
        app.click("tab-contest");
        QTRY_COMPARE(app.label("cupState"), "Programs entered: 2");
        const auto *table = app.find<QListWidget>("cupTable");
        QCOMPARE(table->item(1)->text(), "Bo + Cleo\nThis is the lesson's own solution.");
        app.click("startCup");
        app.click("startCup");
        QCOMPARE(app.label("cupState"), "Programs entered: 2");
        app.click("startCup");
        PATIENTLY_VERIFY(app.find("projectCup")->isEnabled());
        QVERIFY(table->item(0)->text().startsWith("1.  Bo + Cleo (Snake "));
        QVERIFY(table->item(1)->text().contains("= 0\nLine 1"));

        const QWidgetList windows = QApplication::topLevelWidgets();
        QWidget *projector = *std::ranges::find(windows, "contestWindow", &QObject::objectName);
        auto *grid = projector->findChild<RaceGrid *>();
        const auto *ranks = projector->findChild<RankTable *>();
        const auto *title = projector->findChild<QLabel *>("cupTitle");
        QVERIFY(grid->isVisible() && !ranks->isVisible());
        QTest::keyClick(projector->focusWidget(), Qt::Key_Space);
        QVERIFY(title->text().startsWith("First place: Snake "));
        grid->showMove(CupRules::games - 1, 500);
        for (const RankTable::Row &row : ranks->rows()) {
            QVERIFY(row.name.startsWith("Snake "));
            const auto lane = std::ranges::find(grid->lanes(), row.name, &RaceGrid::Lane::name);
            QCOMPARE(QString::number(grid->mealsOf(*lane)), row.scoreText);
        }
        QTest::keyClick(app.find("showNames"), Qt::Key_Space);
        QCOMPARE(title->text(), "First place: Bo + Cleo");

        projector->close();
        const auto restore = qScopeGuard([] { theme::apply(); });
        theme::apply({.calm = true});
        app.click("projectCup");
        QVERIFY(!grid->isVisible() && ranks->isVisible());
        fitsEveryLanguage(app);
    }

    void theCommandPrintsTheTable()
    {
        const QTemporaryDir folder;
        const QString broken = writeBytes(folder.filePath("a.js"), "let = ;");
        const QString good = writeBytes(folder.filePath("b.js"), autopilotOf("canvas").toUtf8());
        const CommandOutput output =
            runSnakeSchool({"tournament", broken, good, "--course", "canvas", "--json"});
        QCOMPARE(output.status, 0);
        const QJsonValue ranking = QJsonDocument::fromJson(output.out.toUtf8())["ranking"];
        QCOMPARE(ranking[0]["program"].toString(), good);
        int meals = 0;
        for (const QJsonValueConstRef game : ranking[0]["games"].toArray())
            meals += game.toObject().value("meals").toInt();
        QVERIFY(meals > 25);
        QCOMPARE(ranking[0]["score"].toDouble(), meals / 5.0);
        QCOMPARE(ranking[1]["score"].toDouble(-1), 0);
        QCOMPARE(ranking[1]["games"][0]["error"].toString(), "syntax");

        const CommandOutput missing =
            runSnakeSchool({"tournament", good, folder.filePath("c.js"), "--course", "canvas"});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.errors.contains("c.js"));
    }
};

REGISTER_TEST(CupDayTest)
#include "cupdaytest.moc"
