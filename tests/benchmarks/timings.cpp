#include "timings.h"

#include "benchmark.h"
#include "makecode.h"
#include "referee.h"

using namespace support;

double benchmark::timeToFirstFrame(WindowDriver &app, const std::function<void()> &action)
{
    wait(120);
    return millisecondsOf([&] {
        QEventLoop loop;
        QObject::connect(&app.window, &MainWindow::ready, &loop, &QEventLoop::quit);
        action();
        loop.exec();
        app.playfield()->repaint();
    });
}

void benchmark::timeCheck(const Course &course, const Stage &stage, int rounds, Processes processes)
{
    QList<double> checks;
    while (checks.size() < rounds) {
        Referee referee(course);
        if (processes == Processes::Waiting) {
            referee.warmUp();
            wait(300);
        }
        checks << millisecondsOf([&] {
            referee.warmUp();
            if (!referee.judge(stage.steps.last().program, stage.steps.last()).passed())
                qFatal("The lesson's program failed its check");
        });
    }
    report("Checking " + course.id + '/' + stage.id, checks);
}

void benchmark::timeHexFile()
{
    QList<double> times;
    while (times.size() < 3) {
        MakeCode makeCode;
        times << millisecondsOf([&] {
            const auto outcome = makeCode.build(lessonProgram("speed", "blink"));
            if (!outcome || outcome->hex.isEmpty())
                qFatal("There is no .hex file");
        });
    }
    report("A .hex file, from a cold start", times);
}
