// What is compared between Linux and Windows; scripts/windows/benchmark runs it on both.

#include "benchmark.h"
#include "courseloader.h"
#include "timings.h"

using namespace support;

void benchmark::systems()
{
    for (const QString &id : builtInCourseIds()) {
        const Course &course = builtInCourse(id);
        const Step &last = course.stages.last().steps.last();
        const QString line = id == "arduino" ? "int edit = %1;\n" : "let edit = %1;\n";
        WindowDriver app;
        app.answerAllPredictions();
        app.openStep(course.stages.last().id, last.id, id);
        QList<double> edits;
        while (edits.size() < 11) {
            app.editor()->replaceCode(last.program + line.arg(edits.size()));
            edits << timeToFirstFrame(app, [&] { app.click("restart"); });
        }
        report("Edit to first frame, " + id, edits);
    }
    for (const QString &id : builtInCourseIds()) {
        for (const Stage &stage : builtInCourse(id).stages) {
            if (stage.id == "move" || stage.id == "food" || stage.id == "speed")
                timeCheck(builtInCourse(id), stage, 5, Processes::Waiting);
        }
    }
    timeHexFile();
}
