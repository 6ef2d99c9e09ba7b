#pragma once

#include "notebook.h"

namespace snake {

/// A pupil's way through a course's requirements: complete each sentence, sort it to its stage,
/// and see it proved.
class RequirementList
{
public:
    enum class State { Incomplete, Unsorted, Agreed, Proved };

    struct Entry
    {
        Requirement requirement;
        State state;
    };

    explicit RequirementList(Notebook &notebook) : m_notebook(notebook) {}

    /// In the course's order, less the changes that have not arrived yet.
    [[nodiscard]] QList<Entry> entries() const;
    /// The first that the pupil has not agreed on.
    [[nodiscard]] std::optional<Entry> open() const;

    // Each tells whether the answer was right; a wrong one leaves the requirement open.
    bool complete(const Requirement &requirement, const QString &choiceId);
    bool sort(const Requirement &requirement, const QString &stageId);

private:
    [[nodiscard]] State stateOf(const Requirement &requirement) const;
    [[nodiscard]] bool hasArrived(const Requirement &requirement) const;
    [[nodiscard]] bool isProved(const Requirement &requirement) const;
    bool answer(const QString &key, const Answer &answer);

    Notebook &m_notebook;
};

} // namespace snake
