#pragma once

#include "backgroundreferee.h"
#include "backgroundreviewer.h"
#include "judgement.h"

namespace snake {

/// Does what `judgeProgram` does without blocking, and with a reviewer that may know the text
/// already.
class BackgroundJudge : public QObject
{
    Q_OBJECT

public:
    /// Whoever cancels the reviewer, or gives it another text, must cancel this too.
    BackgroundJudge(const Course &course, BackgroundReviewer &reviewer);

    void warmUp() { m_referee.warmUp(); }
    /// Gives up any check that is under way.
    void judge(const QString &source, Place place);
    void cancel();

signals:
    void judged(const snake::Judgement &judgement);

private:
    void takeVerdict(const Verdict &verdict);
    void takeReview(const std::optional<Refusal> &refusal);
    void conclude();

    const Course &m_course;
    BackgroundReviewer &m_reviewer;
    BackgroundReferee m_referee;
    bool m_awaitsReview = false;
    std::optional<Verdict> m_verdict;
    std::optional<Refusal> m_refusal;
};

} // namespace snake
