#pragma once

#include "makecode.h"

#include <QThread>
#include <QTimer>

#include <atomic>

namespace snake {

/// Has MakeCode's compiler look over micro:bit programs, in a process of low priority that exists
/// only from a review until some idle seconds after it.
class BackgroundReviewer : public QObject
{
    Q_OBJECT

public:
    struct Delays
    {
        int beforeReviewMs;
        int idleMs;
    };

    explicit BackgroundReviewer(Delays delays = {1000, 15'000});
    ~BackgroundReviewer() override;

    /// Outdates every earlier request.
    void review(const QString &source);
    void cancel();

signals:
    /// Nothing says that MakeCode accepts the program. Not sent if the compiler itself fails.
    void reviewed(const std::optional<snake::Refusal> &refusal);

private:
    void begin();
    void work(const QString &source, int request);

    QString m_source;
    std::atomic<int> m_request = 0;
    QTimer m_pause;
    QThread m_thread;
    // These two belong to the thread.
    QTimer m_idle;
    std::optional<MakeCode> m_makeCode;
};

} // namespace snake
