#pragma once

#include "common/card.h"
#include "diagnostic.h"

#include <QTimer>

#include <optional>

namespace snake {

class CodeEditor;

/// The middle panel: the editor, and what is wrong with the code in it.
class CodePanel : public Card
{
    Q_OBJECT

public:
    CodePanel();

    /// Shows `code`, marked with how it differs from `before`. Reset brings back `original`.
    void open(const QString &code, const QString &before, const QString &original);
    [[nodiscard]] QString code() const;
    void showProblem(const std::optional<Diagnostic> &problem);

signals:
    /// The code has changed, and the typing has paused.
    void edited();

private:
    void updateProblemText();

    CodeEditor *m_editor;
    QLabel *m_problemLabel;
    QPushButton *m_reset;
    QString m_before;
    QString m_original;
    /// The code as last announced.
    QString m_announced;
    std::optional<Diagnostic> m_problem;
    QTimer m_typingPause;
};

} // namespace snake
