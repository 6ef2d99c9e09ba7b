#include "benchmark.h"
#include "referee.h"
#include "windowdriver.h"

using namespace support;

void benchmark::building()
{
    for (const Stage &stage : microbitCourse().stages.sliced(5)) {
        QList<double> checks;
        while (checks.size() < 20) {
            checks << millisecondsOf([&] {
                Referee referee(microbitCourse());
                referee.warmUp();
                if (!referee.judge(stage.steps.last().program, stage.steps.last()).passed())
                    qFatal("The lesson's program failed its check");
            });
        }
        report("Checking the " + stage.id + " stage", checks);
    }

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
