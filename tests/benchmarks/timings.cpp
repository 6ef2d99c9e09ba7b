#include "timings.h"

#include "backgroundreferee.h"
#include "benchmark.h"
#include "makecode.h"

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
    const Step &step = stage.steps.last();
    const Place place = course.find(stage.id, step.id).value_or(Place());
    BackgroundReferee referee(course);
    QEventLoop loop;
    QObject::connect(&referee, &BackgroundReferee::judged, &loop, [&](const Verdict &verdict) {
        if (!verdict.passed())
            qFatal("The lesson's program failed its check");
        loop.quit();
    });
    QList<double> checks;
    while (checks.size() < rounds) {
        if (processes == Processes::Waiting) {
            referee.warmUp();
            wait(300);
        }
        checks << millisecondsOf([&] {
            referee.judge(step.program, place);
            loop.exec();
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
