#pragma once

#include "childprocess.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace snake {

/// Calls `work(cancelled)` on another thread, then `done(result)` on this one. If `owner` is
/// destroyed first, the work is cancelled and nobody waits for it, so it must not use `owner`.
template <typename Work, typename Done>
void inBackground(QObject *owner, Work work, Done done)
{
    using Value = std::invoke_result_t<Work, Cancelled>;
    const auto promise = std::make_shared<QPromise<Value>>();
    auto *watcher = new QFutureWatcher<Value>(owner);
    QObject::connect(watcher, &QObject::destroyed, [promise] { promise->future().cancel(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done] {
        done(watcher->result());
        watcher->deleteLater();
    });
    watcher->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, work] {
        promise->addResult(work([promise] { return promise->isCanceled(); }));
        promise->finish();
    });
}

} // namespace snake
