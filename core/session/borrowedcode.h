#pragma once

#include "notebook.h"

#include <QSet>

namespace snake {

/// Tells code that a pupil has carried over from the lesson from code that they have typed, so that
/// a step is recorded as done alone only if it was.
class BorrowedCode
{
public:
    explicit BorrowedCode(Notebook &notebook) : m_notebook(notebook) {}

    /// The text has been copied or saved from where the lesson's code is shown.
    void lend(const QString &text) { m_lent << qHash(text); }
    /// The text has been put into the pupil's own program at `place`. If it was lent, or is an
    /// earlier version from Watch, the steps whose lines it brings count as shown.
    void receive(const QString &text, Place place);

private:
    [[nodiscard]] bool isBorrowed(const QString &text) const;

    Notebook &m_notebook;
    QSet<size_t> m_lent;
};

} // namespace snake
