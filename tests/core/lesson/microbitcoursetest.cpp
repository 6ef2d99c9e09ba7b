#include "support.h"

using namespace support;

/// The things that the lessons' texts say their programs do.
class MicrobitCourseTest : public QObject
{
    Q_OBJECT

    const QString m_start = "...../...../..#../..#../.....";
    const QString m_icon = "##.../##.##/.#.#./.###./.....";
    const QString m_skull = ".###./#.#.#/#####/.###./.###.";
    const QString m_blank = "...../...../...../...../.....";

private slots:
    void drawLightsTwoLeds()
    {
        QCOMPARE(record(lessonProgram("draw", "function")).frames(), {"0:" + m_start});
    }

    void theMistakesHappen()
    {
        QCOMPARE(record(lessonProgram("move", "tail")).frameAt(1000),
                 "...../..#../..#../..#../.....");
        QCOMPARE(record(lessonProgram("move", "forever")).frameAt(100), m_blank);
    }

    void twoQuickPressesReverseUntilTheFix()
    {
        const RunPlan plan{3000, 1, tap(700, "a") + tap(1000, "a") + tap(1200, "a")};
        QCOMPARE(record(lessonProgram("steer", "right"), plan).frameAt(2000), m_start);
        QCOMPARE(record(lessonProgram("steer", "one-turn"), plan).frameAt(2000),
                 "...../...../.##../...../.....");
    }

    void gameOverShowsTheSkullForTwoSeconds()
    {
        const Recording run = record(lessonProgram("game-over", "new-game"),
                                     {9000, 1, tap(700, "b") + tap(7000, "a")});
        QCOMPARE(
            run.frames().mid(3),
            QStringList({"2860:..#../..#../...../...../.....", "3860:" + m_skull, "5860:" + m_icon,
                         "7120:" + m_start, "8140:...../..#../..#../...../....."}));
    }
};

REGISTER_TEST(MicrobitCourseTest)
#include "microbitcoursetest.moc"
