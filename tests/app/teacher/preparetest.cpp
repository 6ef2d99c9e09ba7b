#include "buttonnames.h"
#include "language.h"
#include "pdfreader.h"
#include "plan.h"
#include "teacher/prepare/preparepage.h"
#include "teacher/present/minutewords.h"
#include "windowdriver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

using namespace support;

class PrepareTest : public QObject
{
    Q_OBJECT

    static void open(WindowDriver &app, const QString &course, int topic)
    {
        app.window.openTeacher();
        app.click("tab-prepare");
        auto *courses = app.find<QComboBox>("preparedCourse");
        courses->setCurrentIndex(courses->findData(course));
        app.find<QListWidget>("guideTopics")->setCurrentRow(topic);
    }

    static QString shown(const WindowDriver &app)
    {
        return app.find<QTextBrowser>("guideText")->toPlainText();
    }

    /// Types a name into the file dialog, and declines to overwrite. Gives whether it was asked.
    static bool saveAs(const WindowDriver &app, const QString &path,
                       const std::function<void()> &start = {})
    {
        bool asked = false;
        QTimer typing;
        QTimer declining;
        connect(&typing, &QTimer::timeout, [&] {
            auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            static_cast<QDialog *>(dialog)->accept();
            if (asked)
                dialog->reject();
        });
        connect(&declining, &QTimer::timeout, [&] {
            if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                asked = true;
                question->button(QMessageBox::No)->click();
            }
        });
        typing.start(10);
        declining.start(10);
        if (start)
            start();
        else
            app.click("saveGuide");
        return asked;
    }

private slots:
    void cleanup() { setLanguage("en"); }

    void showsEachPartOfTheGuide()
    {
        WindowDriver app;
        open(app, "microbit", 0);
        QVERIFY(shown(app).contains("Put the pupils in pairs."));
        open(app, "microbit", 1);
        for (const char *part : {"the others are skipped", "play the finished game", "120 words"})
            QVERIFY2(shown(app).contains(part), part);
        QVERIFY(shown(app).contains("42–45") && !shown(app).contains("Lesson 2"));
        open(app, "microbit", 3);
        const qsizetype lessons =
            planLessons(microbitCourse(), PlanKind::Build, RealBoards::Yes).size();
        QVERIFY(shown(app).contains(QString("%1 × 45 minutes").arg(lessons)));
        QCOMPARE(shown(app).count("42–45"), lessons);
        for (const char *part : {"On the real thing", "Bring the boards", "Diploma", "estimates"})
            QVERIFY2(shown(app).contains(part), part);
        open(app, "canvas", 2);
        QVERIFY(shown(app).contains("Diploma") && !shown(app).contains("real board"));
        open(app, "microbit", 4);
        QVERIFY(shown(app).contains("Finding mistakes"));
        open(app, "microbit", 7);
        const LessonText steer = microbitCourse().stages[2].texts.in("en");
        QStringList parts{steer.introduction};
        for (const Step &step : microbitCourse().stages[2].steps) {
            for (const char *key : {"say", "mistakes", "answer", "right", "predict-because"})
                parts << steer.step(step.id).all(key);
        }
        for (const QString &part : std::as_const(parts))
            QVERIFY2(shown(app).simplified().contains(plainText(part)), qPrintable(part));
        QCOMPARE(app.find<QComboBox>("printedPart")->currentText(), "Stage 3: Steer");
        open(app, "canvas", 7);
        QVERIFY(shown(app).contains("The snake can never turn straight back."));
    }

    void givesTheMinutesOfEachWay()
    {
        const auto plain = [](const StepTime &time) { return MinuteWords::of(time).simplified(); };
        QCOMPARE(plain({.watch = 4, .puzzle = 6, .build = 9}),
                 "Estimated minutes: Watch 4 · Puzzle 6 · Build 9");
        QVERIFY(plain({.watch = 5, .puzzle = 5, .build = 5}).startsWith("About 5 minute"));
        WindowDriver app;
        open(app, "microbit", 5);
        QVERIFY(shown(app).contains(plain(timeOfStage(microbitCourse(), 0))));
        QVERIFY(shown(app).contains(plain(timeOfStep(microbitCourse(), {0, 1}))));
    }

    void fitsASmallScreenInGerman()
    {
        WindowDriver app;
        open(app, "microbit", 5);
        setLanguage("de");
        app.window.resize(1024, 768);
        QTRY_VERIFY(shown(app).contains(microbitCourse().stepText({0, 0}, "de").title));
        QCOMPARE(app.window.size(), QSize(1024, 768));
        QCOMPARE(app.layoutFaults(), QStringList());
        open(app, "microbit", 3);
        QCOMPARE(app.layoutFaults(), QStringList());
    }

    void savesAndAsksBeforeOverwriting()
    {
        WindowDriver app;
        open(app, "terminal", 5);
        const QString path = app.folder.filePath("guide.pdf");
        QVERIFY(!saveAs(app, path.chopped(4)));
        QCOMPARE(app.label("printStatus"), "Making the pages…");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("printStatus"),
                                  "Saved as " + QDir::toNativeSeparators(path) + '.', 60'000);
        QVERIFY(pdfPages(path).join(' ').contains("The whole program after stage 1"));

        writeBytes(path, "mine");
        QVERIFY(saveAs(app, path.chopped(4)));
        QVERIFY(app.find("saveGuide")->isEnabled());
        QCOMPARE(readBytes(path), "mine");
    }

    void eachLessonCanBePrinted()
    {
        WindowDriver app;
        auto lessonsOf = [](PlanKind plan) {
            return planLessons(microbitCourse(), plan, RealBoards::Yes).size();
        };
        for (int plan = 0; plan < int(planKinds.size()); ++plan) {
            open(app, "microbit", 1 + plan);
            QCOMPARE(shown(app).count("Print this lesson"), lessonsOf(planKinds.at(plan)));
            QCOMPARE(app.find<QComboBox>("printedPart")->findText("The whole course"),
                     lessonsOf(planKinds.at(plan)));
        }

        // By keyboard, to the second link of the second lesson.
        auto *view = app.find<QTextBrowser>("guideText");
        view->setFocus();
        for (int link = 0; link < 4; ++link)
            QTest::keyClick(view, Qt::Key_Tab);
        const QString path = app.folder.filePath("lesson.pdf");
        saveAs(app, path, [view] {
            QTest::keyClick(view, Qt::Key_Return);
            QCoreApplication::processEvents();
        });
        QTRY_VERIFY_WITH_TIMEOUT(app.label("printStatus").startsWith("Saved as"), 60'000);
        QVERIFY(app.label("printStatus").endsWith("needs one sheet, if you print on both sides."));
        QVERIFY(pdfPages(path).first().startsWith("Lesson 2"));
        QCOMPARE(app.find<QComboBox>("printedPart")->currentText(), "Lesson 2");

        emit app.window.findChild<PreparePage *>()->findChild<FormSwitch *>()->formChosen(
            CodeForm::Blocks);
        saveAs(app, app.folder.filePath("guide.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(app.label("printStatus").endsWith("guide.pdf."), 60'000);
        const QString guide = pdfPages(app.folder.filePath("guide.pdf")).join(' ').simplified();
        QVERIFY(guide.contains("Build – Lesson 2") && !guide.contains("Print this lesson"));

        open(app, "microbit", 0);
        QCOMPARE(app.find<QComboBox>("printedPart")->currentText(), "The whole course");
    }

    void saysThatThereIsNoPrinter()
    {
        PrintPanel panel([] { return QStringList(); });
        panel.setCourse(std::make_shared<Course>(microbitCourse()), {});
        panel.findChild<QPushButton *>("printHandout")->click();
        QVERIFY(panel.findChild<QLabel *>("printStatus")->text().contains("no printer"));
        panel.findChild<QLabel *>("printStatus")->clear();
        panel.offerLessons(PlanKind::Puzzle);
        panel.printLesson(1);
        QVERIFY(panel.findChild<QLabel *>("printStatus")->text().contains("no printer"));
    }
};

REGISTER_TEST(PrepareTest)
#include "preparetest.moc"
