#include "benchmark.h"
#include "courseloader.h"
#include "liverun.h"
#include "support.h"

#include <QEventLoop>

using namespace support;

namespace {

void timeEdits(const QString &what, const QString &board, const QString &source)
{
    LiveRun run(board);
    QList<double> edits;
    for (int edit = 0; edit <= 40; ++edit) {
        benchmark::wait(120);
        edits << benchmark::millisecondsOf([&] {
            QEventLoop loop;
            QObject::connect(&run, &LiveRun::happened, &loop, [&](const QList<Event> &events) {
                if (!Recording{events}.frames().isEmpty())
                    loop.quit();
            });
            run.start(source + QString("\nlet edit = %1;").arg(edit), 1);
            loop.exec();
        });
    }
    benchmark::report("Edit to first frame, " + what, edits.sliced(1));
}

} // namespace

void benchmark::javaScriptBoards()
{
    for (const QString board : {"terminal", "canvas", "browser"}) {
        const auto course = loadCourse(builtInCourseFolder(board));
        timeEdits(board, board, course->stages.last().steps.last().program);
    }
    timeEdits("browser, colouring all 3,500 divs", "browser",
              "$('.cell').css('background-color', 'black');");
}
