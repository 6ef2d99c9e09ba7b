#pragma once

#include "event.h"

#include <QHash>

namespace snake {

/// Decides which statements slow motion lingers on. A game that polls runs the same lines fifty
/// times a second to no effect, and lingering on them all would stop it for minutes.
class SlowPacer
{
public:
    /// Call for each statement, in order.
    [[nodiscard]] bool lingersOn(int mark, Millis time);
    void noteNewFrame() { m_thisBurstMatters = true; }
    /// The statements of this millisecond have been dull for so long that the rest can be skipped.
    [[nodiscard]] bool skipsRestOf(Millis time) const;

private:
    Millis m_burst = -1;
    QHash<int, int> m_visitsInBurst;
    QHash<int, Millis> m_lastSeen;
    int m_dullStatements = 0;
    bool m_thisBurstMatters = false;
    bool m_lastBurstMattered = false;
};

} // namespace snake
