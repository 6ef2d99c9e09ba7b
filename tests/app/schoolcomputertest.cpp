// Things that go wrong on school computers. The keyboard and screen readers are in looktest.cpp,
// and an installation under a non-English name in scripts/try-packages.

#include "common/lookdialog.h"
#include "common/theme.h"
#include "language.h"
#include "ownwork.h"

#include <QApplication>
#include <QComboBox>
#include <QScreen>

using namespace support;

class SchoolComputerTest : public QObject
{
    Q_OBJECT

private slots:
    void anotherPlaceToSaveIsOfferedAndFoundAgainNextWeek()
    {
        const QTemporaryDir stick;
        const QTemporaryDir folder;
        const QString locked = writeBytes(folder.filePath("file"), "") + "/data";
        {
            WindowDriver app(locked);
            QVERIFY(app.label("notice").contains("cannot be saved"));
            openBuild(app);
            QTest::keyClicks(app.editor(), "// mine");
            app.clickAndChoose("saveElsewhere", stick.path());
            QTRY_COMPARE(savedCode(stick.path()), "// mine");
            QTRY_COMPARE(app.label("notice"), "");
        }
        WindowDriver app(writeBytes(folder.filePath("other"), "") + "/data");
        app.clickAndChoose("saveElsewhere", stick.path());
        app.click("continue");
        QCOMPARE(app.editor()->code(), "// mine");
    }

    void workOnAStickIsFoundFromTheFirstScreen()
    {
        const QTemporaryDir stick;
        Work work{.names = {"Örjan"}};
        QVERIFY(WorkFolder(stick.path()).save(work, {}));
        WindowDriver app;
        app.clickAndChoose("workFolder", stick.path());
        QVERIFY(app.find<QComboBox>("name")->findText("Örjan") >= 0);
        QCOMPARE(Settings(app.folder.path()).workPlaces().chosen(), stick.path());
    }

    void aStickThatHasGoneIsToldAndCanBeDropped()
    {
        const QTemporaryDir folder;
        Settings(folder.path())
            .setWorkPlaces({WorkFolder(folder.filePath("work")), folder.filePath("stick")});
        WindowDriver app(folder.path());
        QTRY_VERIFY(app.label("notice").contains("cannot be used"));
        app.click("saveOnlyHere");
        QCOMPARE(app.label("notice"), "");
        QCOMPARE(app.settings.workPlaces().earlier(), {folder.filePath("stick")});
    }

    void staleSettingsOpenNormally_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QTemporaryDir folder;
        QWidget farAway;
        farAway.setGeometry(9000, -7000, 1100, 700);
        Settings(folder.path()).setGeometry(farAway.saveGeometry());
        const QByteArray offScreen = readBytes(folder.filePath("settings.ini"));
        QVERIFY(offScreen.contains("geometry"));
        QTest::newRow("off screen") << offScreen;
        QTest::newRow("cut off") << offScreen.first(offScreen.size() / 2);
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("zeros") << QByteArray(4096, '\0');
        QTest::newRow("nonsense") << QByteArray("[General]\nzoom=x\ncolours=7\nlanguage=tlh\n");
    }

    void staleSettingsOpenNormally()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir folder;
        writeBytes(folder.filePath("settings.ini"), content);
        Settings settings(folder.path());
        MainWindow window(settings);
        window.restoreSize();
        window.openHome();
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(window.screen()->geometry().contains(window.geometry().topLeft() + QPoint(50, 50)));
        QCOMPARE(settings.look(), Look());
    }

    /// CTest also runs this at the scales 1.5 and 2.
    void nothingIsClippedInGerman_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("1024") << QSize(1024, 768);
        QTest::newRow("1366") << QSize(1366, 768);
    }

    void nothingIsClippedInGerman()
    {
        QFETCH(QSize, screen);
        constexpr QSize titleAndTaskBar(0, 80);
        WindowDriver app;
        setLanguage("de");
        app.window.resize(screen - titleAndTaskBar);
        QCOMPARE(app.window.devicePixelRatio(),
                 qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        for (const char *button :
             {"freePlay", "rules-canvas", "home", "myGames", "home", "continue", "stage-food",
              "puzzle", "build", "showMe", "home", "teacher", "tab-prepare", "tab-present",
              "tab-class", "tab-contest", "tab-assess", "tab-courses"}) {
            app.click(button);
            QTRY_COMPARE(app.layoutFaults(), QStringList());
            QCOMPARE(app.window.size(), screen - titleAndTaskBar);
        }
    }

    void theZoomIsRememberedInEveryPane()
    {
        WindowDriver app;
        chooseLook({.zoom = 3}, app.settings);
        openBuild(app);
        QCOMPARE(app.editor()->font().pixelSize(), 20);
        QCOMPARE(app.find("lessonText")->font().pixelSize(), 22);
        app.click("check");
        QTRY_VERIFY(app.find("problem") || app.find("note"));
        chooseLook({.zoom = 4}, app.settings);
        QTest::keyClicks(app.editor(), "led.plot(2, 2)");
        app.click("check");
        QTRY_VERIFY(app.find("success"));
        QCOMPARE(app.find("success")->font().pixelSize(), 21);
    }

    void stopMuteAndChangingStepEachSilenceATone()
    {
        WindowDriver app;
        app.answerAllPredictions();
        for (const char *button : {"run", "next", "mute"}) {
            app.window.openLesson("microbit", Place());
            app.editor()->replaceCode(QString("music.playTone(440, 600000) // %1").arg(button));
            QTRY_VERIFY(app.window.speaker().isSounding());
            QCOMPARE(app.find("tones")->accessibleName(), "440 Hz");
            app.click(button);
            QTRY_VERIFY(!app.window.speaker().isSounding());
        }
    }
};

REGISTER_TEST(SchoolComputerTest)
#include "schoolcomputertest.moc"
