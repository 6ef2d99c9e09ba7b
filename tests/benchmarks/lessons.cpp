#include "benchmark.h"
#include "timings.h"

using namespace support;

void benchmark::lessons()
{
    WindowDriver app;
    QList<double> next;
    app.answerAllPredictions();
    for (int round = 0; round < 3; ++round) {
        app.openStep("draw", "light");
        for (qsizetype step = 1; step < microbitCourse().places().size(); ++step)
            next << timeToFirstFrame(app, [&] { app.goOn(); });
    }
    report("Next to first frame, all steps", next);

    QList<double> edit;
    for (int delay = 900; delay < 960; ++delay) {
        app.editor()->replaceCode(
            lessonProgram("speed", "blink").replace("1000", QString::number(delay)));
        edit << timeToFirstFrame(app, [&] { app.click("restart"); });
    }
    const double ours = report("Edit to first frame, finished game", edit);

    app.window.openHome();
    const double theirs =
        report("MakeCode's compiler alone, finished game", makeCodeTimes("compile"));
    reportValue("MakeCode's median over ours", theirs / ours, "times");
}
