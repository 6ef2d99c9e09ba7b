#include "backgroundreferee.h"

namespace snake {

class BackgroundReferee::Bench : public QObject
{
public:
    explicit Bench(const Course &course) : m_course(course) {}

    Referee &warmReferee()
    {
        if (!m_referee)
            m_referee = std::make_unique<Referee>(m_course, [this] { return m_cancelled(); });
        m_referee->warmUp();
        return *m_referee;
    }

    Verdict judge(const QString &source, Place place, const Cancelled &cancelled)
    {
        m_cancelled = cancelled;
        return warmReferee().judge(source, place);
    }

    void dismissReferee() { m_referee.reset(); }

private:
    const Course &m_course;
    Cancelled m_cancelled;
    std::unique_ptr<Referee> m_referee;
};

BackgroundReferee::BackgroundReferee(const Course &course) : m_bench(new Bench(course))
{
    m_worker.adopt(m_bench);
}

void BackgroundReferee::warmUp()
{
    m_worker.post([bench = m_bench] { bench->warmReferee(); });
}

void BackgroundReferee::judge(const QString &source, Place place)
{
    cancel();
    m_worker.run(
        [bench = m_bench, source, place](const Cancelled &cancelled) {
            return cancelled() ? Verdict() : bench->judge(source, place, cancelled);
        },
        [this](const Verdict &verdict) { emit judged(verdict); });
    // The verdict does not wait for the processes to end.
    m_worker.post([bench = m_bench] { bench->dismissReferee(); });
}

} // namespace snake
