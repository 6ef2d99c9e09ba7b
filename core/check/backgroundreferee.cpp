#include "backgroundreferee.h"

namespace snake {

void BackgroundReferee::judge(const QString &source, Place place)
{
    cancel();
    m_worker.run(
        [this, source, place](const Cancelled &cancelled) {
            if (cancelled())
                return Verdict();
            Referee referee(m_course, cancelled);
            referee.warmUp();
            return referee.judge(source, place);
        },
        [this](const Verdict &verdict) { emit judged(verdict); });
}

} // namespace snake
