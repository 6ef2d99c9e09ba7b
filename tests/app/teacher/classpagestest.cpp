#include "controls.h"
#include "language.h"
#include "pdfreader.h"
#include "pin.h"
#include "referee.h"
#include "sampleclass.h"
#include "teacher/class/failurewords.h"
#include "teacher/present/projector.h"
#include "windowdriver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QTableWidget>
#include <QTextBrowser>

using namespace support;

class ClassPagesTest : public QObject
{
    Q_OBJECT

    static void openPage(WindowDriver &app, const SampleClass &sample, const QString &tab)
    {
        app.settings.setClasses({{sample.path(), sample.roster.name}});
        app.click("teacher");
        app.click("tab-" + tab);
    }

    static QStringList tiles(const WindowDriver &app)
    {
        QStringList texts;
        const auto *view = app.find<QListView>("seats");
        for (int row = 0; view && row < view->model()->rowCount(); ++row)
            texts << view->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
        return texts;
    }

    /// A laptop is here once it has been seen to write.
    static void arrive(WindowDriver &app, SampleClass &sample)
    {
        openPage(app, sample, "class");
        QTRY_COMPARE(tiles(app).size(), sample.roster.pupils.size());
        sample.writeStatuses();
        QTRY_COMPARE(tiles(app).filter("Build").size(), sample.statuses.size());
    }

    static void clickRow(const QAbstractItemView *view, int row)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    /// Follows the texts through the menu that is open, and its submenus.
    static void pick(const QStringList &texts)
    {
        auto *open = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(open);
        const QMenu *menu = open;
        for (const QString &text : texts) {
            const QList<QAction *> actions = menu->actions();
            const auto action = std::ranges::find(actions, text, &QAction::text);
            QVERIFY2(action != actions.end(), qPrintable(text));
            menu = (*action)->menu();
            if (!menu) {
                open->close();
                return (*action)->trigger();
            }
        }
    }

    static Controls published(const SampleClass &sample)
    {
        SharedFiles<Orders> files = ordersFiles(sample.path());
        files.refresh();
        return files.contents().value(0).controls;
    }

private slots:
    void cleanup() { setLanguage("en"); }

    void theTeacherSettlesWhatAListLeavesOpen()
    {
        WindowDriver app;
        const SampleClass sample({"Anna", "Bo"});
        openPage(app, sample, "class");
        QTRY_COMPARE(tiles(app).size(), 2);
        app.click("editRoster");
        app.click("addPupils");
        const auto *preview = app.find<QPlainTextEdit>("previewedNames");
        app.find<QPlainTextEdit>("pastedNames")->setPlainText("Anna, Bo");
        QCOMPARE(preview->toPlainText(), "Bo Anna");
        QTest::keyClick(app.find("severalALine"), Qt::Key_Space);
        QCOMPARE(preview->toPlainText(), "Anna\nBo");
        app.click("saveNames");
        QCOMPARE(app.label("dialogOutcome"), "All of these are in the class already.");

        app.clickAndChoose("importNames",
                           writeBytes(app.folder.filePath("a.csv"), "Micha\xb3\nAnna\n"));
        QTRY_VERIFY(app.label("namesOutcome").contains("Choose the language"));
        QTest::keyClicks(app.find("encoding"), "Polski");
        QCOMPARE(preview->toPlainText(), "Michał\nAnna");
        QVERIFY(app.label("namesCount").contains("already: 1") && app.find("addKnownNames"));
        QCOMPARE(app.layoutFaults(), QStringList());
        app.click("saveNames");
        QTRY_COMPARE(tiles(app), QStringList({"Anna\nAway", "Bo\nAway", "Michał\nAway"}));
    }

    void anEmptiedListIsOfferedBackNextWeek()
    {
        const QTemporaryDir data;
        const SampleClass sample({"Anna", "Bo"});
        {
            WindowDriver app(data.path());
            openPage(app, sample, "class");
            QTRY_COMPARE(tiles(app).size(), 2);
            QVERIFY(!app.find("restoreList"));
        }
        writeBytes(sample.path() + "/class.json", "");
        WindowDriver app(data.path());
        app.settings.setClasses({});
        app.click("teacher");
        app.click("tab-class");
        app.clickAndChoose("openClass", sample.path());
        QTRY_VERIFY(app.find("restoreList"));
        QVERIFY(app.label("folderNotice").contains("a copy with 2 pupils"));
        app.click("restoreList");
        QTRY_COMPARE(tiles(app).size(), 2);
        QTRY_VERIFY(!app.find("restoreList") && !app.find("folderNotice"));
        QCOMPARE(ClassFolder(sample.path()).roster()->pupils, sample.roster.pupils);
    }

    void createsAClassAndEditsItsList()
    {
        WindowDriver app;
        const QString folder = app.folder.filePath("shared/7B");
        app.click("teacher");
        app.click("tab-class");
        QCOMPARE(app.layoutFaults(), QStringList());
        app.click("createClass");
        app.find<QPlainTextEdit>("pastedNames")
            ->setPlainText("Last name;First name\nBerg;Ola\nNowak;Ana");
        auto *preview = app.find<QPlainTextEdit>("previewedNames");
        QCOMPARE(preview->toPlainText(), "Ola Berg\nAna Nowak");
        preview->setPlainText("Ola Berg\nAnna Nowak\n");
        app.find<QLineEdit>("className")->setText("7B");
        app.click("saveNames");
        QCOMPARE(app.label("dialogOutcome"), "Choose a folder for the class.");
        app.find<QLineEdit>("classFolder")->setText(folder);
        app.click("saveNames");
        QCOMPARE(app.label("dialogOutcome"), "A PIN needs from 4 to 64 digits or letters.");
        app.find<QLineEdit>("newPin")->setText("4711");
        app.click("saveNames");
        QCOMPARE(app.label("dialogOutcome"), "The two PINs are not the same.");
        app.find<QLineEdit>("pinAgain")->setText("4711");
        app.click("saveNames");
        QTRY_COMPARE(tiles(app), QStringList({"Anna Nowak\nAway", "Ola Berg\nAway"}));
        QCOMPARE(app.settings.classes().value(0).folder, folder);
        QVERIFY(Pin::matches("4711", ClassFolder(folder).roster()->pin));

        app.click("editRoster");
        app.click("addPupils");
        app.clickAndChoose("importNames", writeBytes(app.folder.filePath("a.csv"), "\xC5se\r\n"));
        QTRY_COMPARE(app.find<QPlainTextEdit>("previewedNames")->toPlainText(), "Åse");
        app.click("saveNames");
        auto *list = app.find<QListWidget>("pupilList");
        QTRY_COMPARE(list->count(), 3);
        list->setCurrentItem(list->findItems("Ola Berg", Qt::MatchExactly).value(0));
        app.find<QLineEdit>("pupilName")->setText("<b>Ola");
        app.click("renamePupil");
        QTRY_VERIFY(tiles(app).contains("<b>Ola\nAway"));
        app.click("deletePupil");
        app.click("confirmDelete");
        QTRY_COMPARE(tiles(app).size(), 2);
        QVERIFY(tiles(app).filter("Ola").isEmpty());
    }

    void showsTheRoomAndItsQueue()
    {
        SampleClass sample(SampleClass::numberedNames(30));
        sample.seat({0}).helpAskedAt = SampleClass::minutesAgo(1);
        sample.seat({1}).helpAskedAt = SampleClass::minutesAgo(3);
        sample.seat({2}).progressAt = SampleClass::minutesAgo(7);
        sample.seat({3}).activity.failingCheck = "walls";
        for (const int pupil : {4, 5}) {
            Activity &activity = sample.seat({pupil}).activity;
            activity.failingCheck = "turn-left";
            activity.message = "Knapp A";
        }
        WindowDriver app;
        arrive(app, sample);
        QCOMPARE(tiles(app)[0], "Pupil 001\n3. Steer\nTurn left\nBuild\nHelp: no. 2");
        QVERIFY(tiles(app)[2].contains("Stuck for 7 min"));
        QCOMPARE(app.label("pupilsHere"), "Here now: 6 of 30");
        QCOMPARE(app.label("commonFailure"), "Button A does not turn the snake left.");
        const auto *queue = app.find<QListWidget>("helpQueue");
        QCOMPARE(queue->item(0)->text(), "1. Pupil 002 (3 min)");
        app.click("helped");
        QTRY_COMPARE(queue->count(), 1);
        QCOMPARE(queue->item(0)->text(), "1. Pupil 001 (1 min)");

        setLanguage("de");
        for (const QSize size : {QSize(1366, 700), QSize(1024, 730)}) {
            app.window.resize(size);
            QCOMPARE(app.layoutFaults(), QStringList());
            QCOMPARE(app.find<QListView>("seats")->verticalScrollBar()->maximum(), 0);
        }
        QVERIFY(tiles(app)[0].contains("3. Lenken"));
    }

    void everyCheckHasWords()
    {
        for (const QString &check : checkIds())
            QVERIFY2(!failureInWords({check}).isEmpty(), qPrintable(check));
    }

    void runsAProgramOnlyWhenAsked()
    {
        SampleClass sample({"Ola Berg"});
        Activity &activity = sample.seat({0}).activity;
        activity.program = "// by Ola\nled.plot(0, 0)\n";
        activity.frame = {};
        WindowDriver app;
        arrive(app, sample);
        clickRow(app.find<QListView>("seats"), 0);
        QCOMPARE(app.editor()->code(), activity.program);

        activity.program = "// by Ola\nled.plot(4, 0)\n";
        sample.writeStatuses();
        QTRY_VERIFY(app.find("newerProgram")->isEnabled());
        QVERIFY(app.playfield()->frame().isBlank());
        app.click("newerProgram");
        app.window.resize(1024, 700);
        QCOMPARE(app.layoutFaults(), QStringList());
        app.click("runPupil");
        QTRY_VERIFY_WITH_TIMEOUT(app.screen().startsWith("....#"), 30'000);

        app.click("projectPupil");
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto projector = std::ranges::find_if(
            windows, [](QWidget *window) { return qobject_cast<Projector *>(window); });
        QVERIFY(projector != windows.end() && (*projector)->isVisible());
        QCOMPARE((*projector)->findChild<CodeEditor *>()->code(), "// by ___\nled.plot(4, 0)\n");
    }

    void controlsOutliveThePageButNotTheClass()
    {
        const SampleClass sample({"Ola"});
        const SampleClass other({"Anna", "Eva"});
        WindowDriver app;
        openPage(app, sample, "class");
        for (const char *name : {"eyesFront", "muteAll", "noFreePlay", "muteAll", "bringEveryone"})
            app.click(name);
        pick({"3. Steer", "Turn left"});
        app.click("stopAtStage");
        pick({"2. Move"});
        app.click("swapTimer");
        QMenu *timers = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        pick({timers->actions().value(1)->text()});
        QCOMPARE(app.find("eyesFront")->accessibleDescription(), "On, 10 min left");
        QCOMPARE(app.find("muteAll")->accessibleDescription(), "Off");
        QCOMPARE(app.find("swapTimer")->accessibleName(), "Swap in 5 min");

        app.window.openHome();
        QTRY_COMPARE(published(sample).until.keys(),
                     QList<Control>({Control::GoTo, Control::StopAtStage, Control::EyesFront,
                                     Control::NoFreePlay, Control::SwapTimer}));
        QVERIFY(published(sample).target == StepAddress({"microbit", "steer", "left"}));
        QCOMPARE(published(sample).lastStage.stage, "move");

        app.click("teacher");
        app.click("swapTimer");
        pick({"Switch off"});
        QVERIFY(!app.find<QPushButton>("swapTimer")->isChecked());

        app.settings.setClasses(app.settings.classes() << KnownClass{other.path(), "8A"});
        app.find<QPushButton>("chooseClass")->menu()->popup({});
        pick({"8A"});
        QTRY_COMPARE(tiles(app).size(), 2);
        QTRY_VERIFY(published(sample).until.isEmpty());
        QCOMPARE(app.settings.classes().value(1).folder, sample.path());
    }

    void assessesSavesAndDeletes()
    {
        SampleClass sample({"Anna <b>", "Ola"});
        sample.writeWork(0, {Help::Alone, Help::Hints, Help::Shown});
        WindowDriver app;
        openPage(app, sample, "assess");
        const auto *table = app.find<QTableWidget>("results");
        QTRY_COMPARE(table->rowCount(), 2);
        QString signs;
        for (int column = 0; column < table->columnCount(); ++column)
            signs += table->item(0, column)->text();
        QCOMPARE(signs, "Anna <b>●◐○––––");
        clickRow(table, 0);
        QVERIFY(app.find<QTextBrowser>("firstAnswers")
                    ->toPlainText()
                    .startsWith("Anna <b>\nRight first time: 3 of 3"));
        app.window.resize(1024, 700);
        QCOMPARE(app.layoutFaults(), QStringList());

        app.clickAndChoose("saveResultsPdf", app.folder.filePath("results"));
        QTRY_VERIFY(app.label("classOutcome").contains("results.pdf"));
        const QString pdf = pdfPages(app.folder.filePath("results.pdf")).join(' ');
        QVERIFY2(pdf.contains("Anna <b> ● ◐ ○") && pdf.contains("3 of 3"), qPrintable(pdf));
        app.clickAndChoose("saveResultsCsv", app.folder.filePath("results"));
        QTRY_VERIFY(app.label("classOutcome").contains("results.csv"));
        QVERIFY(decodeText(readBytes(app.folder.filePath("results.csv")))
                    .value_or("")
                    .contains("\"Move\"\t\"With hints\""));

        app.click("deleteClass");
        app.click("cancelDelete");
        app.click("deletePupil");
        app.click("confirmDelete");
        QTRY_COMPARE(table->rowCount(), 1);
        QVERIFY(QDir(sample.path() + "/work").isEmpty());
        app.click("deleteClass");
        app.click("confirmDelete");
        QTRY_VERIFY(app.find("createClass"));
        QVERIFY(app.settings.classes().isEmpty());
        QVERIFY(!readBytes(sample.path() + "/class.json").contains("Ola"));
    }

    void whatThePlanHasTheClassWatchIsReportedAsWatched()
    {
        const SampleClass sample({"Ola"});
        const Course &course = microbitCourse();
        sample.writeWatching(0, stepsToWatch(course, PlanKind::Taster));
        WindowDriver app;
        openPage(app, sample, "assess");
        const auto *table = app.find<QTableWidget>("results");
        QTRY_COMPARE(table->rowCount(), 1);
        QCOMPARE(table->item(0, 1)->text(), "○");
        QCOMPARE(table->item(0, 3)->text(), "●");
        QVERIFY(table->item(0, 3)->toolTip().endsWith("Steps watched: 1"));

        auto *plans = app.find<QComboBox>("classPlan");
        QTest::keyClick(plans, Qt::Key_Down);
        const QList<Place> planned = stepsToWatch(course, PlanKind::Taster);
        const qsizetype watched = std::ranges::count(planned, 0, &Place::stage);
        const bool isAllWatched = watched == course.stages[0].steps.size();
        QTRY_COMPARE(table->item(0, 1)->text(), isAllWatched ? "◇" : "●");
        QCOMPARE(plans->currentText(), "Taster: one lesson");
        QVERIFY(ClassFolder(sample.path()).roster()->plan == PlanKind::Taster);

        app.clickAndChoose("saveResultsPdf", app.folder.filePath("results"));
        QTRY_VERIFY(app.label("classOutcome").contains("results.pdf"));
        const QString pdf = pdfPages(app.folder.filePath("results.pdf")).join(' ');
        QVERIFY2(pdf.contains(QString("Ola %1 ● ● ◇1 ●")
                                  .arg(isAllWatched ? QString("◇") : QString("● ◇%1").arg(watched)))
                     && pdf.contains("Taster: one lesson"),
                 qPrintable(pdf));
    }

    void keepsAClassWhoseFolderIsGone()
    {
        const SampleClass sample({"Ola"});
        QVERIFY(QDir().rename(sample.path(), sample.path() + "-gone"));
        WindowDriver app;
        openPage(app, sample, "class");
        QTRY_VERIFY(app.label("folderNotice").contains(QDir::toNativeSeparators(sample.path())));
        QVERIFY(QDir().rename(sample.path() + "-gone", sample.path()));
        QTRY_COMPARE(tiles(app), QStringList{"Ola\nAway"});
        QCOMPARE(app.label("folderNotice"), "");
    }
};

REGISTER_TEST(ClassPagesTest)
#include "classpagestest.moc"
