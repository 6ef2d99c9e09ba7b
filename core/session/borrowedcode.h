#pragma once

#include "notebook.h"

#include <QHash>

namespace snake {

/// Tells code that a pupil has carried over from the lesson from code that they have typed, so that
/// a step is recorded as done alone only if it was.
class BorrowedCode
{
public:
    explicit BorrowedCode(Notebook &notebook) : m_notebook(notebook) {}

    /// The text has been copied or saved from the lesson's code for that step.
    void lend(const QString &text, Place from) { m_lent[qHash(text)] = from; }
    /// The text has been put into the pupil's own program at `place`. If it was lent, or is an
    /// earlier version from Watch, the steps whose lines it brings count as shown.
    void receive(const QString &text, Place place);

private:
    [[nodiscard]] std::optional<Place> lenderOf(const QString &text) const;

    Notebook &m_notebook;
    QHash<size_t, Place> m_lent;
};

} // namespace snake
