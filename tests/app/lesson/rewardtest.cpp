#include "common/theme.h"
#include "reward/diplomapage.h"
#include "windowdriver.h"

#include <QLineEdit>
#include <QListWidget>

#include <span>

using namespace support;

/// Progress, the end of a stage and of a course, and what stays put on the way.
class RewardTest : public QObject
{
    Q_OBJECT

    static void finishDraw(WindowDriver &app)
    {
        app.answerAllPredictions();
        app.click("course-microbit");
        for (qsizetype step = 0; step < microbitCourse().stages[0].steps.size(); ++step)
            app.click("next");
    }

private slots:
    void theRailShowsWhatIsDone()
    {
        WindowDriver app;
        finishDraw(app);
        app.click("stage-sound");
        QCOMPARE(app.find("stage-draw")->accessibleDescription(), "✓");
        QCOMPARE(app.find("stage-move")->accessibleDescription(), "");
    }

    void aFinishedStageIsCelebratedAndPlayed()
    {
        WindowDriver app;
        finishDraw(app);
        QCOMPARE(app.label("stagesDone"), "Stages done: 1 of 7");
        QVERIFY(app.find("confetti"));
        QCOMPARE(app.layoutFaults(), QStringList());
        app.click("playGame");
        QTRY_COMPARE(app.screen(), "...../...../..#../..#../.....");
        QVERIFY(!app.find("lessonPanel"));
    }

    void lessMovementHasNoConfetti()
    {
        WindowDriver app;
        theme::apply({.calm = true});
        const auto restore = qScopeGuard([] { theme::apply(); });
        finishDraw(app);
        QVERIFY(app.find("stageDone") && !app.find("confetti"));
    }

    void theDiplomaHasThePupilsNameAndGame()
    {
        WindowDriver app;
        const QString name = "<b>Åse</b> Marija Bērziņa-Kalniņa";
        app.enterName(name);
        const Course &course = builtInCourse("canvas");
        app.openStep("speed", "limit", "canvas");
        for (const Place place : course.places()) {
            app.notebook("canvas").markPassed(
                place, Mode::Build,
                QString(course.step(place).program).replace("\"red\"", "\"#ff00ff\""));
        }
        app.click("next");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("saveDiploma")->isEnabled(), 60'000);
        const QImage game =
            app.find<DiplomaPage>("diploma")->diploma().game.toImage().convertToFormat(
                QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb *>(game.constBits()),
                               size_t(game.width()) * game.height());
        QVERIFY(std::ranges::count(pixels, 0xffff00ff) > 0);

        auto *field = app.find<QLineEdit>("diplomaName");
        QCOMPARE(field->text(), name);
        field->setText(name + " & Kristaps Jēkabs Ozoliņš");
        const QString path = app.folder.filePath("diploma.pdf");
        app.clickAndChoose("saveDiploma", path);
        const QString text = runTool("pdftotext", {path, "-"}).out;
        QVERIFY2(text.contains(field->text()) && text.contains(course.texts["en"].title),
                 qPrintable(text));
    }

    void theGoalFoldsAwayAfterTheFirstLook()
    {
        WindowDriver app;
        app.answerAllPredictions();
        app.click("course-microbit");
        QVERIFY(app.find("goalText"));
        app.click("next");
        app.click("back");
        QVERIFY(!app.find("goalText"));
        app.click("goalToggle");
        QVERIFY(app.find("goalText"));
        app.typeOver("2, 2", "1, 1");
        QVERIFY(!app.find("goalText"));
    }

    void aPuzzlesPiecesStayWhereTheyAre()
    {
        WindowDriver app;
        app.openStep("move", "head");
        app.click("puzzle");
        const auto *tray = app.find<QListWidget>("pieces");
        const auto places = [&] {
            QList<std::pair<QString, QRect>> all;
            for (int row = 0; row < tray->count(); ++row)
                all.emplaceBack(tray->item(row)->text(),
                                tray->visualItemRect(tray->item(row))
                                    .translated(tray->mapTo(&app.window, QPoint())));
            return all;
        };
        QTest::qWait(100);
        const auto before = places();
        app.click("hint");
        QCoreApplication::processEvents();
        QCOMPARE(places(), before);
        app.pickPiece(before[0].first);
        QCOMPARE(places(), before);
        QVERIFY(!tray->item(0)->flags().testFlag(Qt::ItemIsEnabled) && tray->currentRow() == 1);

        app.click("showMe");
        app.click("useVersion");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("success"), 60'000);
        app.click("tryIt");
        QVERIFY(app.editor() && app.lessonText().contains("Try it") && !app.find("check"));
        app.click("leaveCopy");
        QVERIFY(app.find("gaps") && !app.editor());
    }
};

REGISTER_TEST(RewardTest)
#include "rewardtest.moc"
