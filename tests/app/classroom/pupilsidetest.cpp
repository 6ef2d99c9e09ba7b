#include "language.h"
#include "teacherdesk.h"
#include "testclass.h"
#include "windowdriver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QPushButton>

using namespace support;

class PupilSideTest : public QObject
{
    Q_OBJECT

    struct Lesson
    {
        Lesson()
        {
            link.join(room.mount("drive"));
            if (!until([this] { return app.find("className"); }))
                qFatal("The window did not join");
        }
        template <typename Condition>
        [[nodiscard]] bool until(Condition condition)
        {
            return eventually(condition, link, desk);
        }
        void pick(const QString &box, const QString &name) const
        {
            QTest::keyClicks(app.find(box), name);
        }
        void begin()
        {
            pick("className", "Bo");
            app.click("continue");
            QVERIFY(until([this] { return app.find("needHelp"); }));
        }
        [[nodiscard]] Seat seat() const { return desk.overview().seats.value(1); }

        TestClass room;
        Millis skipped = 0;
        TeacherDesk desk{room.folder.path(), "teacher", [this] { return uptime() + skipped; }};
        WindowDriver app;
        PupilLink &link = app.window.link();
    };

private slots:
    void joinPickWorkAndFindItOnAnotherComputer()
    {
        const TestClass room;
        for (const bool isFirst : {true, false}) {
            WindowDriver app;
            app.clickAndChoose("joinClass", room.folder.path());
            QTRY_VERIFY(app.find("className") && !app.find("name"));
            app.click("continue");
            QVERIFY(app.find("className"));
            app.find<QComboBox>("className")->hidePopup();
            QTest::keyClicks(app.find("className"), isFirst ? "Anna" : "Cleo");
            if (isFirst)
                QTest::keyClicks(app.find("classPartner"), "Cleo");
            QCOMPARE(app.label("classNote"), "Fetching your work…");
            app.click("continue");
            QTRY_VERIFY(app.editor());
            if (isFirst)
                QTest::keyClicks(app.editor(), "// ours");
            QVERIFY(app.editor()->code().contains("// ours"));
            QVERIFY(app.window.windowTitle().startsWith(isFirst ? "Anna + Cleo" : "Cleo"));

            app.click("home");
            app.click("leaveClass");
            app.click("confirmLeaving");
            QVERIFY(app.find("name") && app.find("joinClass"));
            QTRY_VERIFY(!room.workOf(room.cleo).buffers.isEmpty());
        }
    }

    void typingFindsTheFirstOfTwoNamesakes()
    {
        Lesson lesson;
        QVERIFY(lesson.room.folder.addPupils({"Anna"}));
        QVERIFY(lesson.until([&] { return lesson.link.roster().pupils.size() == 4; }));
        lesson.app.click("continue");
        QAbstractItemView *list = lesson.app.find<QComboBox>("className")->view();
        QTest::keyClicks(list, "Ann\r");
        QCOMPARE(lesson.link.pupils(), {lesson.room.anna});
    }

    void aPartnerWhoIsOnlyPickedBringsNoCode()
    {
        Lesson lesson;
        lesson.begin();
        lesson.app.click("build");
        lesson.app.editor()->replaceCode("// Bo's own");
        lesson.app.click("home");
        lesson.pick("classPartner", "Anna");
        QVERIFY(lesson.until([&] {
            return lesson.app.window.store().flush()
                   && !lesson.room.files("work").filter("_").isEmpty();
        }));
        QVERIFY(lesson.room.workOf(lesson.room.anna).buffers.isEmpty());
        QTest::keyClick(lesson.app.find("className"), Qt::Key_Down);
        QCOMPARE(lesson.link.pupils(), {lesson.room.cleo});
    }

    void aPairSeesBothProgramsAndChooses()
    {
        Lesson lesson;
        for (const QString &name : {"Anna", "Bo"}) {
            lesson.pick("className", name);
            lesson.app.click("continue");
            QVERIFY(lesson.until([&] { return lesson.app.editor(); }));
            lesson.app.click("build");
            QTest::keyClicks(lesson.app.editor(), "// " + name);
            lesson.app.click("home");
            QTest::qWait(QApplication::keyboardInputInterval());
        }
        lesson.link.pick({lesson.room.anna, lesson.room.bo});
        QVERIFY(lesson.until([&] { return lesson.app.find("cancelPair"); }));
        lesson.app.click("cancelPair");
        QCOMPARE(lesson.link.pupils(), {lesson.room.bo});

        QTRY_VERIFY(!lesson.app.window.findChild<QDialog *>());
        lesson.pick("classPartner", "Anna");
        lesson.app.click("continue");
        QVERIFY(lesson.until([&] { return lesson.app.find("useSecond"); }));
        QCOMPARE(lesson.app.find<QPushButton>("useSecond")->text(), "Anna");
        QVERIFY(!lesson.app.editor());
        lesson.app.click("useSecond");
        QTRY_VERIFY(lesson.app.editor());
        QCOMPARE(lesson.app.editor()->code(), "// Anna");
    }

    void theTeacherSeesTheScreenAndTheRaisedHand()
    {
        Lesson lesson;
        lesson.app.answerAllPredictions();
        lesson.begin();
        QTest::keyClicks(lesson.app.editor(), "nonsense;");
        lesson.app.click("needHelp");
        auto *help = lesson.app.find<QPushButton>("needHelp");
        QVERIFY(lesson.until([&] { return help->text() == "You are number 1"; }));
        QVERIFY(lesson.until([&] { return !lesson.seat().activity.problem.isEmpty(); }));
        QCOMPARE(lesson.seat().activity.at.stage, "draw");
        QVERIFY(lesson.seat().activity.program.contains("nonsense"));
        lesson.desk.markHelped(lesson.seat().laptop);
        QVERIFY(lesson.until([&] { return !help->isChecked(); }));

        QVERIFY(removeLink(lesson.room.root.filePath("drive")));
        QVERIFY(
            lesson.until([&] { return lesson.app.label("classState").contains("out of reach"); }));
        setLanguage("de");
        lesson.app.window.resize(1024, 700);
        QTRY_COMPARE(lesson.app.layoutFaults(), QStringList());
        QCOMPARE(lesson.app.window.width(), 1024);
    }

    void eyesFrontCoversPausesAndSilences()
    {
        Lesson lesson;
        lesson.begin();
        lesson.app.editor()->setFocus();
        const QSize size = lesson.app.window.size();
        lesson.desk.start(Control::EyesFront);
        QVERIFY(lesson.until([&] { return lesson.app.find("eyesFront"); }));
        QVERIFY(!lesson.app.editor() && lesson.app.window.speaker().isMuted());
        lesson.desk.start(Control::Mute);
        lesson.desk.end(Control::EyesFront);
        QVERIFY(lesson.until([&] { return lesson.app.editor(); }));
        QCOMPARE(lesson.app.window.focusWidget(), lesson.app.editor());
        QCOMPARE(lesson.app.window.size(), size);
        lesson.app.click("mute");
        QVERIFY(lesson.app.window.speaker().isMuted());
        lesson.desk.end(Control::Mute);
        QVERIFY(lesson.until([&] { return !lesson.app.window.speaker().isMuted(); }));
    }

    void everyoneIsBroughtOnceAndStopsAtTheStage()
    {
        Lesson lesson;
        lesson.begin();
        const auto stage = [&] { return lesson.app.notebook().place().stage; };
        lesson.desk.bringEveryoneTo({"microbit", "food", {}});
        QVERIFY(lesson.until([&] { return stage() > 3; }));
        lesson.desk.stopAtStage("microbit", "steer");
        QVERIFY(lesson.until([&] { return stage() == 2; }));
        lesson.app.click("stage-draw");
        lesson.app.click("stage-speed");
        lesson.desk.start(Control::Mute);
        QVERIFY(lesson.until([&] { return lesson.app.window.speaker().isMuted(); }));
        QCOMPARE(stage(), 0);
        QVERIFY(lesson.app.find("stageLimit"));
        lesson.app.find<QPushButton>("limitExtras")->menu()->actions().first()->trigger();
        QVERIFY(microbitCourse().isExtra(lesson.app.notebook().place()) && stage() <= 2);
        lesson.desk.end(Control::StopAtStage);
        QVERIFY(lesson.until([&] { return !lesson.link.controls().isOn(Control::StopAtStage); }));
        lesson.app.click("stage-speed");
        QCOMPARE(stage(), 6);
    }

    void freePlayIsSwitchedOffAndPartnersSwap()
    {
        Lesson lesson;
        lesson.pick("className", "Anna");
        lesson.pick("classPartner", "Bo");
        lesson.app.click("freePlay");
        lesson.desk.start(Control::NoFreePlay);
        QVERIFY(lesson.until([&] { return lesson.app.find("freePlay"); }));
        QVERIFY(!lesson.app.find("freePlay")->isEnabled());
        lesson.desk.startSwapTimer(5);
        QVERIFY(lesson.until([&] { return lesson.app.label("classState").contains("swap in 5"); }));
        QVERIFY(!lesson.app.find("swapBanner"));
        lesson.skipped = -5 * oneMinute - 2000;
        lesson.desk.startSwapTimer(5);
        lesson.skipped = 0;
        QVERIFY(lesson.until([&] { return lesson.app.find("swapBanner"); }));
    }
};

REGISTER_TEST(PupilSideTest)
#include "pupilsidetest.moc"
