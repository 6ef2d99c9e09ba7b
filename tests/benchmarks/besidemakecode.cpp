// What both we and MakeCode do, apart from the edit that lessons.cpp times.

#include "makecode.h"

#include "benchmark.h"
#include "timings.h"

using namespace support;

QList<double> benchmark::makeCodeTimes(const QString &job)
{
    QProcess node;
    node.start("node", {SOURCE_DIR "/tests/makecode/time.mjs", job,
                        SOURCE_DIR "/lessons/microbit/7-speed/4-blink.ts"});
    if (!node.waitForFinished(300'000) || node.exitCode() != 0)
        qFatal("MakeCode failed: %s", node.readAllStandardError().constData());
    QList<double> times;
    while (node.canReadLine())
        times << node.readLine().trimmed().toDouble();
    return times;
}

void benchmark::besideMakeCode()
{
    const QString source = lessonProgram("speed", "blink");
    RunPlan plan{60'000, 1};
    for (Millis time = 700; time < plan.length; time += 900)
        plan.keys << tap(time, time % 7 < 3 ? "a" : "b");
    QList<double> runs;
    while (runs.size() < 5)
        runs << millisecondsOf([&] { record(source, plan); });
    report("A minute of the finished game, compiled and simulated", runs);
    report("  MakeCode's simulator, already compiled", makeCodeTimes("simulate"));
    timeHexFile();
    report("  MakeCode's compiler in Node.js, from a cold start",
           makeCodeTimes("hex") + makeCodeTimes("hex") + makeCodeTimes("hex"));

    const double before = megabytesOf(QCoreApplication::applicationPid(), "Pss");
    MakeCode reviewer(MakeCode::Priority::Low);
    if (reviewer.review(source))
        reportValue("Memory of MakeCode's compiler while it looks over an edit",
                    megabytesOf(QCoreApplication::applicationPid(), "Pss") - before, "MB");
}
