#include "change.h"
#include "support.h"

using namespace support;

class ChangeTest : public QObject
{
    Q_OBJECT

private slots:
    void findsAddedAndRemovedLines()
    {
        const Change change = Change::between("a\nb\nc\n", "a\nB\nc\nd\n");
        QCOMPARE(change.added, QList<int>({1, 3}));
        QCOMPARE(change.removed, (QMap<int, QStringList>{{1, {"b"}}}));
    }

    void indentingIsNoChange()
    {
        QCOMPARE(Change::between("a\n", "if (x) {\n    a\n}\n").added, QList<int>({0, 2}));
    }

    void everyLessonChangeHasWholeBlocks()
    {
        const Course &course = microbitCourse();
        for (const Place place : course.places()) {
            const QStringList lines = course.step(place).program.split('\n');
            const Change change =
                Change::between(course.programBefore(place), course.step(place).program);
            QVERIFY(!change.added.isEmpty());
            int depth = 0;
            for (const int line : change.added) {
                depth += int(lines[line].count('{') - lines[line].count('}'));
                QVERIFY2(depth >= 0, qPrintable(course.step(place).programFile + ':'
                                                + QString::number(line + 1)));
            }
        }
    }
};

REGISTER_TEST(ChangeTest)
#include "changetest.moc"
