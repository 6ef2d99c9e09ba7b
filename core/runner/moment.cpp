#include "moment.h"

namespace snake {

QList<int> Variable::changesSince(const Variable &earlier) const
{
    // Tries the earlier values at each small offset, and keeps the one that explains most.
    QList<int> best;
    for (const int shift : {0, 1, 2, -1, -2}) {
        if (shift != 0 && (!length || (values.size() == earlier.values.size() && shift < 0)))
            continue;
        QList<int> changed;
        for (int i = 0; i < values.size(); ++i) {
            if (earlier.values.value(i - shift) != values[i])
                changed << i;
        }
        const bool onlyFrontIsNew = shift > 0 && shift == changed.size();
        if (shift == 0 || changed.size() < best.size()
            || (changed.size() == best.size() && onlyFrontIsNew))
            best = changed;
    }
    return best;
}

} // namespace snake
