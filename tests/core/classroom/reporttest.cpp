#include "report.h"
#include "anonymous.h"
#include "classcourses.h"
#include "courseloader.h"
#include "owncourses.h"
#include "pdfreader.h"
#include "reportcsv.h"
#include "samplework.h"

using namespace support;

class ReportTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const QString &path)
    {
        return decodeText(readBytes(path)).value_or("").split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void csvIsUtf16WithTabs()
    {
        QCOMPARE(spreadsheetCsv({{QString("Ł"), 3}}).toHex(' '),
                 "ff fe 22 00 41 01 22 00 09 00 33 00 0d 00 0a 00");
    }

    void textStaysText()
    {
        const auto cell = [](const QString &text) {
            return decodeText(spreadsheetCsv({{text}})).value_or("").trimmed();
        };
        for (const QString text : {"=1+1", "+1", "-1", "@x", "3/4", "007", "1.5", "1E5", "(2)",
                                   "Jan 2", "mai-25", "TRUE", "Fałsz", "#N/A", "＝1"})
            QCOMPARE(cell(text), "\"'" + text + '"');
        for (const QString text : {"Jan", "Jan (2)", "Åse Łęcka-Bērziņa", "Berg, Ola; 7B", "Santa"})
            QCOMPARE(cell(text), '"' + text + '"');
        QCOMPARE(cell(" \t=1+1"), "\"'=1+1\"");
        QCOMPARE(cell("A\"\t=1\r\n=2"), "\"A\"\" =1 =2\"");
    }

    void commandReportsEveryPupilAndStage()
    {
        SampleClass sample({"=1+1", "Åse"});
        const int pupil = sample.roster.pupils[0].name == "Åse" ? 0 : 1;
        sample.writeWork(pupil, {Help::Alone, Help::Hints, Help::Shown}, {"wrong-1", false});
        const QString out = sample.folder.filePath("out.csv");
        const CommandOutput output = runSnakeSchool({"report", sample.path(), "--out", out});
        QCOMPARE(output.errors, "");
        QCOMPARE(output.status, 0);

        const QStringList lines = linesOf(out);
        QCOMPARE(lines.size(), 15);
        QCOMPARE(lines.filter("\"'=1+1\"\t").filter("\"Not begun\"").size(), 7);
        QStringList results;
        for (const QString &line : lines.filter("Åse").mid(0, 4))
            results << line.section('\t', 2, 3).remove('"');
        QCOMPARE(results.join('|'),
                 "Draw\tAlone|Move\tWith hints|Steer\tShown|Game over\tNot begun");

        const Course &course = microbitCourse();
        const Place last{0, int(course.stages[0].steps.size()) - 1};
        const Question question =
            Question::in(course.stepText(last, "en"), Question::Kind::Review).value_or(Question());
        const auto wrong = std::ranges::find(question.choices, "wrong-1", &Question::Choice::id);
        QVERIFY(wrong != question.choices.end());
        QCOMPARE(lines.filter("Åse").first().section('\t', 4),
                 QString("%1\t0\t0\t0\t1\t0\t\"Wrong: %2 → %3\"\t0")
                     .arg(last.step + 1)
                     .arg(question.text, wrong->text));

        QCOMPARE(runSnakeSchool({"report", sample.path(), "--out", out, "--lang", "de"}).status, 0);
        QCOMPARE(linesOf(out).filter("\"Lenken\"").size(), 2);
    }

    void aStepThatWasNeverOpenedIsNotWatched()
    {
        const Course &course = microbitCourse();
        Work work;
        for (int step = 0; step < course.stages[0].steps.size(); ++step)
            work.steps["microbit/" + course.key({0, step})].shown = true;
        QVERIFY(stepsToWatch(course, PlanKind::Taster).contains(Place()));
        QCOMPARE(assess(work, course, PlanKind::Taster)[0].watched, 0);
    }

    void aDemonstratedStepDoesNotLowerItsStage()
    {
        const Course &course = microbitCourse();
        const QList<Place> demonstrated = stepsToWatch(course, std::nullopt);
        QCOMPARE(demonstrated.size(), 1);
        const Place shown = demonstrated.first();
        const auto resultWith = [&](Place odd, const StepRecord &record) {
            Work work;
            for (const Place place : course.places())
                work.steps["microbit/" + course.key(place)].passed = Help::Alone;
            work.steps["microbit/" + course.key(odd)] = record;
            const StageResult result = assess(work, course)[odd.stage];
            return QString("%1, %2 shown, %3 watched")
                .arg(Report::name(result.attainment))
                .arg(result.shown)
                .arg(result.watched);
        };
        QCOMPARE(resultWith(shown, {.shown = true, .passed = Help::Shown}),
                 "Alone, 0 shown, 1 watched");
        QCOMPARE(resultWith(shown, {.shown = true}), "Alone, 0 shown, 1 watched");
        QCOMPARE(resultWith(shown, {.watched = true}), "Alone, 0 shown, 1 watched");
        QCOMPARE(resultWith(shown, {.watched = true, .passed = Help::Alone}),
                 "Alone, 0 shown, 0 watched");
        QCOMPARE(resultWith(shown, {.hints = 1, .passed = Help::Hints}),
                 "With hints, 0 shown, 0 watched");
        QCOMPARE(resultWith(shown, {}), "Shown, 0 shown, 0 watched");
        Place other{shown.stage, 0};
        while (other == shown || course.step(other).since > 1) // A later step can be excused.
            ++other.step;
        QCOMPARE(resultWith(other, {.watched = true}), "Shown, 1 shown, 0 watched");
    }

    void commandFollowsThePlanOfTheClass()
    {
        const SampleClass sample({"Ola"});
        sample.writeWatching(0, {Place()});
        const QString out = sample.folder.filePath("out.csv");
        // Its result, and how many steps were shown and watched.
        const auto firstStageWith = [&](std::optional<PlanKind> plan) {
            if (!ClassFolder(sample.path()).setPlan(plan))
                return QStringList();
            runSnakeSchool({"report", sample.path(), "--out", out});
            const QStringList cells = linesOf(out).value(1).split('\t');
            return QStringList{cells.value(3), cells.value(6), cells.value(11)};
        };
        QCOMPARE(firstStageWith(PlanKind::Puzzle), QStringList({"\"Alone\"", "0", "1"}));
        QCOMPARE(firstStageWith(PlanKind::Build), QStringList({"\"Shown\"", "1", "0"}));
        QCOMPARE(firstStageWith(std::nullopt), QStringList({"\"Shown\"", "1", "0"}));
        QVERIFY(linesOf(out).first().endsWith("\"First answers\"\t\"Steps watched\""));
    }

    void aStageThatIsAllMeantToBeWatchedIsWatched()
    {
        Course course = microbitCourse();
        course.stages[0].steps.resize(1);
        Work work;
        work.steps["microbit/" + course.key({})].watched = true;
        QCOMPARE(Report::name(assess(work, course, PlanKind::Taster)[0].attainment), "Watched");
        QCOMPARE(Report::name(assess(work, course, PlanKind::Build)[0].attainment), "Shown");
    }

    void thePlanIsStoredByName()
    {
        const SampleClass sample({"Ola"});
        const ClassFolder folder(sample.path());
        for (const auto &[plan, name] :
             {std::pair(PlanKind::Taster, "\"taster\""), std::pair(PlanKind::Puzzle, "\"puzzle\""),
              std::pair(PlanKind::Build, "\"build\"")}) {
            QVERIFY(folder.setPlan(plan));
            QVERIFY(readBytes(sample.path() + "/class.json").contains(name));
            QVERIFY(folder.roster()->plan == plan);
        }
    }

    void theLaterCopyOfTheListHasThePlan()
    {
        const SampleClass sample({"Ola"});
        const Roster later = *ClassFolder(sample.path()).setPlan(PlanKind::Build);
        for (auto [ours, theirs] :
             {std::pair(sample.roster, later), std::pair(later, sample.roster)}) {
            ours.merge(theirs);
            QVERIFY(ours.plan == PlanKind::Build);
        }
    }

    void commandCountsAVariantsStepsOnce()
    {
        const SampleClass sample({"Eva", "Ola"});
        const QString folder = *copyCourse(microbitCourse(), "Ours", {}, sample.folder.path());
        const Course variant = *loadCourse(folder);
        QVERIFY(!giveCourse(variant.id, *readCourseFiles(folder), sample.path()));
        SampleSitting before(sample, 0);
        before.passStage(0);
        before.save(sample);
        const int steps = int(variant.stages[0].steps.size());
        const QString out = sample.folder.filePath("out.csv");
        const auto column = [&](const QString &title, const QStringList &options = {}) {
            runSnakeSchool(QStringList{"report", sample.path(), "--out", out} + options);
            QStringList cells;
            const QStringList lines = linesOf(out).replaceInStrings("\"", "");
            for (const QString &line : lines.mid(1))
                cells << line.split('\t').value(lines[0].split('\t').indexOf(title));
            return cells;
        };
        QCOMPARE(column("Course", {"--by-pupil"}), QStringList({"Ours", "Ours"}));
        const QString page = sample.folder.filePath("page.pdf");
        const QStringList forEva{"report", sample.path(), "--pupil", "Eva", "--out", page};
        QCOMPARE(runSnakeSchool(forEva).status, 0);
        QVERIFY(pdfPages(page).first().contains("Ours"));
        const QStringList aloneBefore = column("Steps done alone");

        SampleSitting after(before.work, variant);
        after.pass({1, 0});
        after.save(sample);
        SampleSitting ola(sample, 1, variant);
        ola.pass({0, 0});
        ola.save(sample);
        const QStringList alone = column("Steps done alone");
        QCOMPARE(alone.mid(0, 14), aloneBefore);
        QCOMPARE(alone.mid(14).join(""), "01000001000000");
        QCOMPARE(column("Result").value(14), "Alone");
        QCOMPARE(column("Steps done alone", {"--by-pupil"}),
                 QStringList({QString::number(steps + 1), "1"}));

        QVERIFY(!takeCourseBack(variant.id, sample.path()));
        for (const QStringList &command :
             {QStringList{"report", sample.path(), "--out", out}, forEva}) {
            const CommandOutput output = runSnakeSchool(command);
            QVERIFY2(output.errors.contains("has been taken back"), qPrintable(output.errors));
            QCOMPARE(output.status, 0);
        }
    }

    void commandNamesWhatItCannotRead()
    {
        SampleClass sample({"Ola"});
        const QString out = sample.folder.filePath("out.csv");
        QCOMPARE(runSnakeSchool({"report", sample.path()}).status, 2);
        QCOMPARE(runSnakeSchool({"report", sample.path(), "--out", sample.path()}).status, 2);
        const CommandOutput noClass = runSnakeSchool({"report", sample.path() + "x", "--out", out});
        QCOMPARE(noClass.status, 2);
        QVERIFY(noClass.errors.contains(QDir::toNativeSeparators(sample.path()) + "x"));
        QVERIFY(!QFile::exists(out));

        sample.writeWork(0, {Help::Alone});
        const QString file =
            QDir(sample.path() + "/work").entryInfoList(QDir::Files).first().filePath();
        writeBytes(file, readBytes(file).left(40));
        const CommandOutput damaged = runSnakeSchool({"report", sample.path(), "--out", out});
        QVERIFY(damaged.errors.contains(QDir::toNativeSeparators(file)));
        QCOMPARE(damaged.status, 0);
        QCOMPARE(linesOf(out).size(), 8);
    }

    void namesLeaveCommentsAndTextsButNotCode()
    {
        const Roster roster{"", "", {{"1", "Max Łęcka"}, {"2", "Violet Berg"}}};
        QCOMPARE(withoutNames("// by max ŁĘCKA\nlet max = Math.max(1) /* Bergs/Max*/", roster),
                 "// by ___ ___\nlet max = Math.max(1) /* ___/___*/");
        QCOMPARE(withoutNames("say('Violet wins', 'violet') // maximum", roster),
                 "say('___ wins', 'violet') // maximum");
        QCOMPARE(withoutNames("<!-- Max --><h1>Snake by Violet</h1>", roster),
                 "<!-- ___ --><h1>Snake by ___</h1>");
    }
};

REGISTER_TEST(ReportTest)
#include "reporttest.moc"
