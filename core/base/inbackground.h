#pragma once

#include "serialworker.h"

#include <QCoreApplication>
#include <QThreadPool> // Not used here, but callers have relied on getting it.

namespace snake {

/// The parent of the workers of `inBackground`. They end before the application lets go of
/// anything.
inline QObject *backgroundWorkers()
{
    static QObject *const parent = [] {
        qAddPostRoutine([] { delete backgroundWorkers(); });
        return new QObject;
    }();
    return parent;
}

/// Calls `work(cancelled)` on a worker of its own, then `done(result)` on this thread. If `owner`
/// is destroyed first, the work is cancelled and nobody waits for it, so it must not use `owner`.
template <typename Work, typename Done>
void inBackground(QObject *owner, Work work, Done done)
{
    auto *worker = new SerialWorker(backgroundWorkers());
    QObject::connect(owner, &QObject::destroyed, worker, &SerialWorker::cancel);
    worker->run(std::move(work), std::move(done));
    worker->deleteWhenDone();
}

inline void waitForBackgroundWork()
{
    for (QObject *worker : backgroundWorkers()->children())
        static_cast<SerialWorker *>(worker)->wait();
}

} // namespace snake
