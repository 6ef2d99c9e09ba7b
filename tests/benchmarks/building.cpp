#include "benchmark.h"
#include "courseloader.h"
#include "makecode.h"
#include "timings.h"

using namespace support;

namespace {

/// A check runs this beside the referee, so a pass takes the longer of the two.
void timeMakeCodesLook(const QString &source)
{
    const auto look = [](MakeCode &makeCode, const QString &text) {
        return benchmark::millisecondsOf([&] {
            if (const auto outcome = makeCode.review(text); !outcome || outcome->refusal)
                qFatal("MakeCode did not accept the lesson's program");
        });
    };
    QList<double> cold;
    QList<double> loaded;
    while (cold.size() < 5) {
        MakeCode makeCode;
        cold << look(makeCode, source);
        for (int edit = 0; edit < 4; ++edit)
            loaded << look(makeCode, source + "// " + QString::number(edit));
    }
    benchmark::report("MakeCode's look at the finished game, from a cold start", cold);
    benchmark::report("  with its compiler loaded", loaded);
}

} // namespace

void benchmark::building()
{
    for (const QString &id : builtInCourseIds()) {
        for (const Stage &stage : builtInCourse(id).stages)
            timeCheck(builtInCourse(id), stage, 20, Processes::NotStarted);
    }
    timeMakeCodesLook(lessonProgram("speed", "blink"));

    WindowDriver app;
    app.click("continue");
    app.click("build");
    const QString game = lessonProgram("speed", "blink");
    app.editor()->replaceCode(game.repeated(1000 / game.count('\n') + 1));
    app.editor()->moveCursor(QTextCursor::Start);
    for (int line = 0; line < 500; ++line)
        app.editor()->moveCursor(QTextCursor::Down);
    QList<double> keys;
    for (const QChar key : QString("led.plot(snake[0], foodY); ").repeated(6)) {
        wait(20);
        keys << millisecondsOf([&] {
            QTest::keyClick(app.editor(), key.toLatin1());
            app.editor()->repaint();
        });
    }
    report("A keystroke in 1,000 lines, painted", keys);
}
