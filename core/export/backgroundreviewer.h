#pragma once

#include "makecode.h"
#include "serialworker.h"

#include <QTimer>

namespace snake {

/// Has MakeCode's compiler look over micro:bit programs, in a process of low priority that exists
/// only from a review until some idle seconds after it.
class BackgroundReviewer : public QObject
{
    Q_OBJECT

public:
    /// How long it waits for more typing, and how long an unused compiler is kept.
    struct Delays
    {
        int beforeReviewMs;
        int idleMs;
    };

    explicit BackgroundReviewer(Delays delays = {1000, 15'000});

    /// Outdates every earlier request.
    void review(const QString &source);
    void cancel();

signals:
    /// Nothing says that MakeCode accepts the program. Not sent if the compiler itself fails.
    void reviewed(const std::optional<snake::Refusal> &refusal);

private:
    struct LoadedCompiler;

    void begin();

    int m_idleMs;
    QString m_source;
    QTimer m_pause;
    /// The worker's, from the first review on.
    LoadedCompiler *m_compiler = nullptr;
    SerialWorker m_worker;
};

} // namespace snake
