#include "backgroundreviewer.h"

namespace snake {

/// Keeps MakeCode's process from one review to the next, until `idle` runs out.
struct BackgroundReviewer::LoadedCompiler : QObject
{
    MakeCode makeCode{MakeCode::Priority::Low};
    QTimer idle{this};

    LoadedCompiler()
    {
        idle.setSingleShot(true);
        idle.callOnTimeout(this, [this] { makeCode = MakeCode(MakeCode::Priority::Low); });
    }
};

BackgroundReviewer::BackgroundReviewer(Delays delays) : m_idleMs(delays.idleMs)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(delays.beforeReviewMs);
    connect(&m_pause, &QTimer::timeout, this, &BackgroundReviewer::begin);
}

void BackgroundReviewer::review(const QString &source)
{
    cancel();
    m_source = source;
    m_pause.start();
}

void BackgroundReviewer::cancel()
{
    m_worker.cancel();
    m_pause.stop();
}

void BackgroundReviewer::begin()
{
    using Review = Result<MakeCode::Outcome, Diagnostic>;
    if (!m_compiler) {
        m_compiler = new LoadedCompiler;
        m_worker.adopt(m_compiler);
    }
    m_worker.run(
        [this, source = m_source](const Cancelled &cancelled) -> Review {
            if (cancelled())
                return Diagnostic{Problem::Inconclusive};
            // An outdated review is left to finish, which is quicker than loading the compiler
            // again.
            Review review =
                m_compiler->makeCode.review(source, [this] { return m_worker.isClosing(); });
            m_compiler->idle.start(m_idleMs);
            return review;
        },
        [this](const Review &review) {
            if (review)
                emit reviewed(review->refusal);
        });
}

} // namespace snake
