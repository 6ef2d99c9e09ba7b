#pragma once

#include "referee.h"

#include <QThreadPool>

#include <atomic>

namespace snake {

/// Judges on another thread, so that a check never blocks the window.
class BackgroundReferee : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundReferee(const Course &course);
    ~BackgroundReferee() override;

    /// Gives up any check that is under way.
    void judge(const QString &source, Place place);
    void cancel() { ++m_request; }

signals:
    void judged(const snake::Verdict &verdict);

private:
    const Course &m_course;
    std::atomic<int> m_request = 0;
    QThreadPool m_pool;
};

} // namespace snake
