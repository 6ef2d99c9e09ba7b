#include "systemprocess.h"

#include <QProcess>

#include <unistd.h>

namespace snake {

void inheritNoFiles(QProcess &process)
{
    // Closed only at exec, as QProcess reports a failed start through a pipe of its own.
    process.setChildProcessModifier(
        [] { close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC); });
}

std::unique_ptr<QIODevice> openQuickChannel(QProcess & /*process*/)
{
    return nullptr;
}

int engineSlowness()
{
    return 1;
}

void endWithItsChildren(QProcess &process)
{
    // Killing it outright would leave them running.
    process.terminate();
    process.waitForFinished();
}

} // namespace snake
