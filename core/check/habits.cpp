#include "habits.h"

#include "conventions.h"

namespace snake {
namespace {

constexpr int mostExtraCells = 2;

/// That starting snake, drawn before its first move or after it.
QList<Habits> startsWith(const game::Rules &rules, Millis firstInterval)
{
    // A lag is the more forgiving guess, as long as no button is pressed.
    return {{.rules = rules, .lag = 1, .firstInterval = firstInterval},
            {.rules = rules, .movesBeforeDrawing = true, .lag = 1, .firstInterval = firstInterval}};
}

} // namespace

QList<Habits> guessStarts(const Habits &known)
{
    QList<Habits> guesses;
    for (int extra = 0; extra <= mostExtraCells; ++extra) {
        game::Rules rules = known.rules;
        rules.length += extra;
        if (!rules.contains(moved(rules.head, opposite(rules.heading), rules.length - 1)))
            rules.head = moved(rules.head, rules.heading);
        guesses << startsWith(rules, known.firstInterval);
    }
    return guesses;
}

QList<Habits> guessStarts(const Habits &known, const Picture &first)
{
    const game::Rules &lesson = known.rules;
    const auto reach = [&](game::Direction direction) {
        int cells = 0;
        while (lesson.growth != game::Growth::Never
               && first.contains({moved(lesson.head, direction, cells + 1)}))
            ++cells;
        return cells;
    };
    const int ahead = reach(lesson.heading);
    const int length = reach(opposite(lesson.heading)) + 1 + ahead;
    QList<Habits> guesses;
    // Food beside the snake may have been counted in.
    for (const auto &[forward, cells] :
         {std::pair(0, lesson.length), std::pair(ahead, length), std::pair(ahead - 1, length),
          std::pair(ahead - 1, length - 1), std::pair(ahead, length - 1)}) {
        game::Rules rules = lesson;
        rules.head = moved(lesson.head, lesson.heading, forward);
        rules.length = cells;
        if (forward >= 0 && cells - forward >= lesson.length && !rules.fault())
            guesses << startsWith(rules, known.firstInterval);
    }
    return guesses;
}

QList<Habits> guessSteerings(const Habits &known)
{
    QList<Habits> guesses;
    for (const bool needsHolding : {false, true}) {
        const int mostLag = !needsHolding || conventionsOf(known.rules).heldKeyMayLag ? 1 : 0;
        for (int lag = 0; lag <= mostLag; ++lag) {
            guesses << known;
            guesses.last().needsHolding = needsHolding;
            guesses.last().lag = lag;
        }
    }
    return guesses;
}

} // namespace snake
