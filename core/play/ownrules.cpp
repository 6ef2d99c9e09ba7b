#include "ownrules.h"

namespace snake {

QString idOf(const game::RuleSet &set)
{
    return QString::fromLatin1(set.id.data(), qsizetype(set.id.size()));
}

QStringList ruleSetIds()
{
    QStringList ids;
    for (const game::RuleSet &set : game::ruleSets())
        ids << idOf(set);
    return ids;
}

const game::RuleSet *ruleSetCalled(const QString &id)
{
    return game::findRuleSet(id.toStdString());
}

OwnRules OwnRules::of(const game::RuleSet &set)
{
    const game::Rules rules = set.freePlay();
    return {.width = rules.width,
            .height = rules.height,
            .walls = rules.edges == game::Edges::Kill,
            .startMs = qRound(rules.pace.startMs),
            .speedsUp = set.speedsUpInFreePlay,
            .growth = rules.growth};
}

Result<game::Rules> OwnRules::appliedTo(const game::RuleSet &set) const
{
    using game::Rules;
    if (*this == of(set))
        return set.freePlay();
    Rules rules = set.finished.resized(width, height);
    rules.edges = walls ? game::Edges::Kill : game::Edges::Wrap;
    rules.growth = growth;
    // With a body, going straight back would be instant death.
    if (rules.turning == game::Turning::Free && growth != game::Growth::Never)
        rules.turning = game::Turning::NoReversing;
    rules.pace.startMs = startMs;
    rules.pace.floorMs = std::min<double>(rules.pace.floorMs, startMs);
    if (!speedsUp)
        rules.pace = game::Pace::steady(startMs);

    const std::optional<game::RulesFault> fault = rules.fault();
    if (!fault)
        return rules;
    switch (*fault) {
    case game::RulesFault::BoardTooSmall:
        return Error{tr("There is no room to turn. The width and the height must be at least %1.")
                         .arg(Rules::smallestSide + 2 * rules.border)};
    case game::RulesFault::BoardTooLarge:
        return Error{
            tr("The cells would be too small to see. The width and the height can be at most %1.")
                .arg(Rules::largestSide)};
    case game::RulesFault::SnakeDoesNotFit:
        return Error{tr(
            "The snake starts with %n cell(s) and needs room to move. Make the playfield larger.",
            nullptr, rules.length)};
    case game::RulesFault::TooFast:
        return Error{tr("Nobody can steer that fast. A move must take at least %1 ms.")
                         .arg(Rules::fastestMs)};
    case game::RulesFault::TooSlow:
        return Error{tr("The snake would seem to stand still. A move can take at most %1 ms.")
                         .arg(Rules::slowestMs)};
    }
    Q_UNREACHABLE();
}

QString OwnRules::scoreKey(const game::RuleSet &set) const
{
    if (*this == of(set))
        return idOf(set);
    const QStringList growths{"at-once", "next-move", "never"};
    return QStringList{idOf(set),
                       QString("%1x%2").arg(width).arg(height),
                       walls ? "walls" : "wrap",
                       QString::number(startMs),
                       speedsUp ? "faster" : "steady",
                       growths[int(growth)]}
        .join(' ');
}

} // namespace snake
