#include "language.h"
#include "windowdriver.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace support;

class WatchTest : public QObject
{
    Q_OBJECT

private slots:
    void nextWalksTheWholeCourse()
    {
        WindowDriver app;
        const Course &course = microbitCourse();
        app.answerAllPredictions();
        app.click("continue");
        for (const Place place : course.places()) {
            const Step &step = course.step(place);
            QCOMPARE(app.editor()->code(), step.program);
            QVERIFY(app.lessonText().startsWith(
                course.stages[place.stage].texts["en"].step(step.id).title));
            QVERIFY(!app.lessonText().contains("{button"));
            QCOMPARE(app.editor()->addedLines(),
                     Change::between(course.programBefore(place), step.program).added);
            QCOMPARE(app.editor()->textCursor().blockNumber(), app.editor()->addedLines().first());
            QVERIFY(app.editor()->viewport()->rect().intersects(app.editor()->cursorRect()));
            QTRY_VERIFY(!app.screen().isEmpty());
            QCOMPARE(app.label("problem"), "");
            app.goOn();
        }
        QVERIFY(app.find("diploma"));
    }

    void theRailAndBackMove()
    {
        WindowDriver app;
        app.click("continue");
        app.click("stage-food");
        app.click("step3");
        QCOMPARE(app.editor()->code(), lessonProgram("food", "eat"));
        app.click("stage-steer");
        app.click("back");
        QCOMPARE(app.editor()->code(), lessonProgram("move", "pause"));
    }

    void anEditRunsAndCanBeReset()
    {
        WindowDriver app;
        app.openStep("draw", "light");
        app.typeOver("2", "4");
        QTRY_COMPARE(app.screen(), "...../...../....#/...../.....");
        QVERIFY(app.editor()->hasFocus());
        QTRY_VERIFY(app.label("status").contains("finished"));

        app.goOn();
        app.click("back");
        QCOMPARE(app.editor()->code(), "led.plot(4, 2)\n");
        app.click("reset");
        QTRY_COMPARE(app.screen(), "...../...../..#../...../.....");
        QTest::keyClick(app.editor(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.editor()->code(), "led.plot(4, 2)\n");
    }

    void buttonsAndKeysSteer()
    {
        WindowDriver app;
        app.openStep("draw", "light");
        app.editor()->replaceCode(
            "let n = 0\ninput.onButtonPressed(Button.A, () => led.plot(n++, 0))\n"
            "input.onButtonPressed(Button.B, () => led.plot(n++, 1))");
        app.editor()->setFocus();
        app.click("restart");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Left);
        QTRY_COMPARE(app.screen(), "#..../...../...../...../.....");
        QTest::mouseClick(app.playfield(), Qt::LeftButton, {}, app.playfield()->buttonCentre("b"));
        QTRY_COMPARE(app.screen(), "#..../.#.../...../...../.....");
        // What Ctrl+Alt types is no button, and the pause after typing starts nothing anew.
        QTest::sendKeyEvent(QTest::Click, app.playfield(), Qt::Key_A, QString("ą"),
                            Qt::ControlModifier | Qt::AltModifier);
        QTest::qWait(700);
        QCOMPARE(app.screen(), "#..../.#.../...../...../.....");
    }

    void pauseHoldsTheGameAndAnEmptyScreenIsExplained()
    {
        WindowDriver app;
        app.answerAllPredictions();
        app.openStep("move", "pause");
        QTRY_VERIFY(!app.screen().isEmpty());
        app.click("run");
        QVERIFY(app.label("status").startsWith("Paused."));
        QTest::qWait(100);
        const QString held = app.screen();
        QTest::qWait(1200);
        QCOMPARE(app.screen(), held);
        app.click("run");
        QTRY_VERIFY(app.screen() != held);

        app.openStep("move", "forever");
        QTRY_VERIFY(app.label("status").contains("Nothing is lit"));
    }

    void aBadProgramGetsAMessage()
    {
        WindowDriver app;
        app.openStep("draw", "light");
        app.editor()->replaceCode("led.plot(0, 0)\nwhile (true) console.log('<b>x</b>')");
        QTRY_VERIFY(app.label("problem").startsWith("Line 2:"));
        const auto *output = app.find<QPlainTextEdit>("output");
        QVERIFY(output->blockCount() <= 200 && output->toPlainText().endsWith("<b>x</b>"));
        app.goOn();
        QCOMPARE(app.label("problem"), "");
        QTRY_COMPARE(app.screen(), "...../...../..#../..#../.....");
    }

    void tonesAreSeenAndStopWithTheStep()
    {
        WindowDriver app;
        app.openStep("draw", "light");
        const Speaker &speaker = app.window.speaker();
        for (const char *button : {"run", "mute", "next"}) {
            app.editor()->replaceCode("music.ringTone(440)\nbasic.pause(1e6)");
            app.click("restart");
            QTRY_VERIFY(speaker.isSounding());
            QCOMPARE(app.find("tones")->accessibleName(), "440 Hz");
            app.click(button);
            QVERIFY(!speaker.isSounding());
            app.settings.setMuted(false);
        }
    }

    void theLanguageSwitchesInPlace()
    {
        WindowDriver app;
        app.click("language-de");
        QCOMPARE(Settings(app.folder.path()).language(), "de");
        app.openStep("food", "eat");
        app.typeOver("1000", "777");
        const QString code = app.editor()->code();
        setLanguage("lv");
        QTRY_VERIFY(
            app.lessonText().startsWith(microbitCourse().stages[5].texts["lv"].step("eat").title));
        QCOMPARE(app.editor()->code(), code);
    }

    void panelsFold()
    {
        WindowDriver app;
        app.click("continue");
        QCoreApplication::processEvents();
        const int width = app.editor()->width();
        app.click("lessonPanelFold");
        QTRY_VERIFY(app.editor()->width() > width);
        app.click("lessonPanelUnfold");
        QVERIFY(app.find("next"));
    }

    void nothingIsClippedInAnyLanguage()
    {
        WindowDriver app;
        for (const QString &language : languageIds()) {
            setLanguage(language);
            app.window.openHome();
            QTRY_COMPARE(app.layoutFaults().join(", "), "");
            app.openStep("draw", "function");
            QTRY_VERIFY(!app.screen().isEmpty());
            QTRY_COMPARE(app.layoutFaults().join(", "), "");
        }
    }

    void settingsOfFormat1AndDamagedOnesOpen()
    {
        const QTemporaryDir folder;
        copyFolder(SOURCE_DIR "/tests/samples/settings-1", folder.filePath("old"));
        const Settings old(folder.filePath("old"));
        QVERIFY(old.language() == "lv" && old.muted() && old.volume() == 30);
        writeBytes(folder.filePath("zeros/settings.ini"), QByteArray(512, 0));
        const Settings damaged(folder.filePath("zeros"));
        QVERIFY(damaged.language().isEmpty() && damaged.volume() == 50);
    }
};

REGISTER_TEST(WatchTest)
#include "watchtest.moc"
