#include "backgroundreferee.h"

namespace snake {

BackgroundReferee::BackgroundReferee(const Course &course) : m_course(course)
{
    m_pool.setMaxThreadCount(1);
}

BackgroundReferee::~BackgroundReferee()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundReferee::judge(const QString &source, Place place)
{
    m_pool.start([this, source, place, request = ++m_request] {
        const auto isOutdated = [this, request] { return request != m_request; };
        if (isOutdated())
            return;
        Referee referee(m_course, isOutdated);
        referee.warmUp();
        QMetaObject::invokeMethod(this, [this, isOutdated, verdict = referee.judge(source, place)] {
            if (!isOutdated())
                emit judged(verdict);
        });
    });
}

} // namespace snake
