#include "cup/cup.h"
#include "autopilots.h"
#include "benchmark.h"
#include "courseloader.h"
#include "teacher/contest/cupshow.h"

#include <QEventLoop>

using namespace support;

void benchmark::cup()
{
    for (const QString &course : builtInCourseIds()) {
        const CupRules rules = *CupRules::of(builtInCourse(course));
        QList<ProgramFiles> programs;
        // They differ, so that nothing compiled is used twice.
        while (programs.size() < 30)
            programs << ProgramFiles{QString("// %1\n").arg(programs.size()) + autopilotOf(course)};

        QElapsedTimer whole;
        whole.start();
        QElapsedTimer sinceTick = whole;
        qint64 longestTick = 0;
        QEventLoop loop;
        const BackgroundCup cup(rules, programs, 1);
        QObject::connect(&cup, &BackgroundCup::progressed,
                         [&] { longestTick = std::max(longestTick, sinceTick.restart()); });
        QObject::connect(&cup, &BackgroundCup::finished, &loop, &QEventLoop::quit);
        loop.exec();
        const auto &outcome = cup.outcome();
        if (!outcome || !*outcome || (*outcome)->last().meals() == 0)
            qFatal("The benchmark's cup was not played");
        reportValue("A cup of 30 programs on 5 seeds: " + course, double(whole.elapsed()) / 1000,
                    "s");
        reportValue("  its longest wait for progress, due every 100 ms", double(longestTick), "ms");

        CupShow show(rules, **outcome);
        show.setNames(QStringList(programs.size(), "Snake 30"));
        show.resize(1318, 734);
        show.show();
        show.begin();
        wait(50);
        auto *grid = show.findChild<RaceGrid *>();
        QList<double> paints;
        while (paints.size() < 50) {
            grid->showMove(0, 2 * int(paints.size()));
            paints << millisecondsOf([&] { grid->repaint(); });
        }
        report("  a frame of its race", paints);
    }
}
