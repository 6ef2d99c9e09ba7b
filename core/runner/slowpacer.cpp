#include "slowpacer.h"

namespace snake {
namespace {

constexpr int mostVisits = 6;
constexpr int mostDullStatements = 200;
constexpr Millis recently = 100;

} // namespace

bool SlowPacer::lingersOn(int mark, Millis time)
{
    if (time != m_burst) {
        for (auto it = m_visitsInBurst.keyBegin(); it != m_visitsInBurst.keyEnd(); ++it)
            m_lastSeen[*it] = m_burst;
        m_visitsInBurst.clear();
        m_burst = time;
        m_dullStatements = 0;
        m_lastBurstMattered = std::exchange(m_thisBurstMatters, false);
    }
    const bool isFresh = std::abs(time - m_lastSeen.value(mark, -2 * recently)) > recently;
    m_thisBurstMatters |= isFresh;
    const bool lingers = ++m_visitsInBurst[mark] <= mostVisits && (isFresh || m_lastBurstMattered);
    m_dullStatements += lingers ? 0 : 1;
    return lingers;
}

bool SlowPacer::skipsRestOf(Millis time) const
{
    return time == m_burst && m_dullStatements > mostDullStatements;
}

} // namespace snake
