#include "change.h"
#include "referee.h"
#include "slips.h"
#include "support.h"

using namespace support;

/// Breaks each line that a stage adds, in every way that `slipsOf` knows and by deleting it, and
/// has the referee judge the result. survivors.md must explain each fault that gets through.
class MutationTest : public QObject
{
    Q_OBJECT

private slots:
    void everySurvivorIsExplained()
    {
        const Course &course = microbitCourse();
        Referee referee(course);
        QStringList survivors;
        int judged = 0;
        for (int stage = 0; stage < course.stages.size(); ++stage) {
            const Step &step = course.stages[stage].steps.last();
            const QStringList lines = step.program.split('\n');
            for (const int line :
                 Change::between(course.programBefore({stage, 0}), step.program).added) {
                for (const QString &fault : slipsOf(lines[line]) + QStringList{""}) {
                    QStringList mutant = lines;
                    mutant[line] = fault;
                    const Verdict verdict = referee.judge(mutant.join('\n'), step);
                    // One that does not even compile is no test of the referee.
                    judged += verdict.failure && !verdict.failure->replay ? 0 : 1;
                    if (verdict.passed())
                        survivors << QString("%1 %2: %3")
                                         .arg(course.stages[stage].id)
                                         .arg(line + 1)
                                         .arg(fault.isEmpty() ? "(deleted)" : fault.trimmed());
                }
            }
        }
        qInfo("Caught %d of %d faults", judged - int(survivors.size()), judged);

        QStringList explained;
        for (const QString &line :
             QString(readBytes(SOURCE_DIR "/tests/core/check/survivors.md")).split('\n')) {
            if (line.startsWith("- `"))
                explained << line.section('`', 1, 1);
        }
        for (const QString &survivor : survivors) {
            if (!explained.contains(survivor))
                qWarning("Not explained: %s", qPrintable(survivor));
        }
        survivors.sort();
        explained.sort();
        QCOMPARE(survivors, explained);
    }
};

REGISTER_TEST(MutationTest)
#include "mutationtest.moc"
