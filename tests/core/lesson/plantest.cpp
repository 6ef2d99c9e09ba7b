#include "plan.h"
#include "courseloader.h"
#include "support.h"

#include <QRandomGenerator>

using namespace support;

class PlanTest : public QObject
{
    Q_OBJECT

    using Kind = PlanItem::Kind;

    /// The minutes of each step of each stage.
    static Course courseTaking(const QList<QList<int>> &stages)
    {
        Course course;
        for (const QList<int> &steps : stages) {
            course.stages << Stage();
            for (const int minutes : steps)
                course.stages.last().steps << Step{.minutes = minutes};
        }
        return course;
    }

    static bool takesSteps(const PlanItem &item)
    {
        return QList{Kind::Watch, Kind::Puzzle, Kind::Build}.contains(item.kind);
    }

    static QList<PlanItem> itemsOf(const Course &course, PlanLength length)
    {
        QList<PlanItem> all;
        for (const PlannedLesson &lesson : planLessons(course, length))
            all << lesson.items;
        return all;
    }

    static void verifyPlan(const Course &course, PlanLength length)
    {
        const QList<PlannedLesson> lessons = planLessons(course, length);
        QCOMPARE(lessons.size(), int(length));
        QList<Place> taken;
        for (const PlannedLesson &lesson : lessons) {
            int minutes = 0;
            for (const PlanItem &item : lesson.items) {
                QVERIFY(item.minutes > 0);
                minutes += item.minutes;
                if (takesSteps(item))
                    taken << item.places;
            }
            QCOMPARE(minutes, 45);
            QCOMPARE(lesson.items.last().kind, Kind::PackUp);
        }
        QVERIFY(taken == course.places());
    }

private slots:
    void fitsEachBuiltInCourse_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString &id : builtInCourseIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void fitsEachBuiltInCourse()
    {
        QFETCH(QString, id);
        const Course &course = builtInCourse(id);
        for (const PlanLength length : {PlanLength::Three, PlanLength::Six}) {
            verifyPlan(course, length);
            QVERIFY(std::ranges::none_of(planLessons(course, length), &PlannedLesson::isRushed));
            const QList<PlanItem> all = itemsOf(course, length);
            const auto count = [&](Kind kind) {
                return std::ranges::count(all, kind, &PlanItem::kind);
            };
            QCOMPARE(std::ranges::count_if(all, takesSteps), course.stages.size());
            QCOMPARE(count(Kind::Requirements), course.requirements.isEmpty() ? 0 : 1);
            if (length == PlanLength::Three)
                QVERIFY(count(Kind::Watch) > 0 && count(Kind::Puzzle) > 0 && !count(Kind::Build));
            else
                QVERIFY(count(Kind::Build) >= 5 && count(Kind::Extras) && count(Kind::TakeHome));
        }
    }

    void fitsAnyCourse()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            const int longest = QList{0, 1, 8, 600}[round % 4];
            QList<QList<int>> stages(random.bounded(1, 8));
            for (QList<int> &steps : stages) {
                steps.resize(random.bounded(1, round < 8 ? 51 : 7));
                std::ranges::generate(steps, [&] { return random.bounded(longest + 1); });
            }
            verifyPlan(courseTaking(stages), PlanLength::Three);
            verifyPlan(courseTaking(stages), PlanLength::Six);
        }
    }

    void splitsAStageThatIsLongerThanALesson()
    {
        const Course course = courseTaking({{15, 15, 15, 15, 15, 15}});
        for (const PlannedLesson &lesson : planLessons(course, PlanLength::Three))
            QCOMPARE(lesson.items[1].places.size(), 2);
    }

    void saysWhenTimeIsShort()
    {
        QVERIFY(planLessons(courseTaking({{90}, {5}, {5}}), PlanLength::Three).first().isRushed);
    }
};

REGISTER_TEST(PlanTest)
#include "plantest.moc"
