#pragma once

#include "result.h"
#include "rulesets.h"

#include <QCoreApplication>

namespace snake {

[[nodiscard]] QString idOf(const game::RuleSet &set);
[[nodiscard]] QStringList ruleSetIds();
/// Null for an unknown id.
[[nodiscard]] const game::RuleSet *ruleSetCalled(const QString &id);

/// What a pupil can change in a rule set.
struct OwnRules
{
    Q_DECLARE_TR_FUNCTIONS(OwnRules)

public:
    int width = 0;
    int height = 0;
    bool walls = true;
    int startMs = 0;
    bool speedsUp = true;
    game::Growth growth = game::Growth::AtOnce;

    /// A set's free-play rules, unchanged.
    [[nodiscard]] static OwnRules of(const game::RuleSet &set);

    /// The set with these changes, or why it could not be played.
    Result<game::Rules> appliedTo(const game::RuleSet &set) const;
    /// Names the table of high scores: the set's id, and the changes if there are any.
    [[nodiscard]] QString scoreKey(const game::RuleSet &set) const;

    bool operator==(const OwnRules &) const = default;
};

} // namespace snake
