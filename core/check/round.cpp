#include "round.h"

namespace snake {

Millis Round::lastMealTime() const
{
    const auto meal =
        std::find_if(moves.rbegin(), moves.rend(), [](Move move) { return move.ate; });
    return meal == moves.rend() ? startedAt : meal->time;
}

Millis Round::interval(qsizetype first, qsizetype count) const
{
    QList<Millis> times;
    for (qsizetype i = std::max<qsizetype>(first, 1); i < std::min(first + count, moves.size());
         ++i) {
        if (!moves[i].ate && !moves[i - 1].ate)
            times << moves[i].time - moves[i - 1].time;
    }
    std::ranges::sort(times);
    return times.value((times.size() - 1) / 2);
}

} // namespace snake
