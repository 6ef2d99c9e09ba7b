#include "slideshow.h"
#include "support.h"

using namespace support;

class SlideShowTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<Course> courseOf(const QStringList &steps)
    {
        Stage stage{"draw"};
        for (const QString &id : steps)
            stage.steps << Step{id};
        stage.extras << Step{"extra"};
        stage.texts["en"] = LessonText::parse(
            {}, "## B {#b}\n### {#predict}\nWhat?\n### {#question}\nWhy?\n### {#right}\nSo.\n");
        return std::make_shared<Course>(Course{"sample", {}, {}, {}, {stage}});
    }

private slots:
    void asksBeforeItRunsAndAnswersAfterItAsks()
    {
        using enum Slide::Kind;
        SlideShow show(courseOf({"a", "b"}));
        QVERIFY(!show.move(-1));
        QList<Slide> slides{show.current()};
        while (show.move(1))
            slides << show.current();
        QVERIFY(slides
                == (QList<Slide>{{{0, 0}, Run},
                                 {{0, 1}, Prediction},
                                 {{0, 1}, Run},
                                 {{0, 1}, Question},
                                 {{0, 1}, Answer}}));
        QCOMPARE(show.question().value_or(snake::Question()).text, "Why?");
        show.goTo({0, 1});
        QCOMPARE(show.question().value_or(snake::Question()).text, "What?");
    }

    void keepsItsPlaceInAnEditedCourse()
    {
        SlideShow show(courseOf({"a", "b"}));
        QVERIFY(show.move(3));
        show.replaceCourse(courseOf({"new", "a", "b"}));
        QVERIFY(show.current() == (Slide{{0, 2}, Slide::Kind::Question}));
        show.replaceCourse(courseOf({"a"}));
        QVERIFY(show.current() == Slide());
    }
};

REGISTER_TEST(SlideShowTest)
#include "slideshowtest.moc"
