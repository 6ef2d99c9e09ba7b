#include "requirementlist.h"

namespace snake {
namespace {

QString gapKey(const Requirement &requirement)
{
    return "requirement-gaps/" + requirement.id;
}

QString sortingKey(const Requirement &requirement)
{
    return "requirement-stages/" + requirement.id;
}

} // namespace

QList<RequirementList::Entry> RequirementList::entries() const
{
    QList<Entry> found;
    for (const Requirement &requirement : m_notebook.course().requirements) {
        if (hasArrived(requirement))
            found << Entry{requirement, stateOf(requirement)};
    }
    return found;
}

std::optional<RequirementList::Entry> RequirementList::open() const
{
    for (const Entry &entry : entries()) {
        if (entry.state < State::Agreed)
            return entry;
    }
    return std::nullopt;
}

bool RequirementList::complete(const Requirement &requirement, const QString &choiceId)
{
    return answer(gapKey(requirement), {choiceId, choiceId == "right"});
}

bool RequirementList::sort(const Requirement &requirement, const QString &stageId)
{
    return answer(sortingKey(requirement), {stageId, stageId == requirement.stage});
}

bool RequirementList::answer(const QString &key, const Answer &answer)
{
    m_notebook.answerExercise(key, answer);
    return answer.right;
}

RequirementList::State RequirementList::stateOf(const Requirement &requirement) const
{
    if (!m_notebook.exercise(gapKey(requirement)).passed)
        return State::Incomplete;
    // A change arrives at its own stage, so there is nothing to sort.
    if (!requirement.isChange && !m_notebook.exercise(sortingKey(requirement)).passed)
        return State::Unsorted;
    return isProved(requirement) ? State::Proved : State::Agreed;
}

bool RequirementList::hasArrived(const Requirement &requirement) const
{
    return !requirement.isChange || m_notebook.exercise(gapKey(requirement)).passed
           || m_notebook.place().stage
                  >= m_notebook.course().find(requirement.stage).value_or(Place()).stage;
}

bool RequirementList::isProved(const Requirement &requirement) const
{
    return std::ranges::any_of(m_notebook.course().places(), [&](Place place) {
        return m_notebook.record(place).done()
               && requirement.isProvedBy(m_notebook.course().step(place));
    });
}

} // namespace snake
