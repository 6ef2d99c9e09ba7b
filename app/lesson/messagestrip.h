#pragma once

#include "common/widgets.h"
#include "refusal.h"

namespace snake {

class CodeEditor;

/// The one message under the code. While a pupil is in the middle of a line, what is wrong with
/// that line waits until they leave it.
class MessageStrip : public QLabel
{
    Q_OBJECT

public:
    explicit MessageStrip(CodeEditor *editor);

    /// `role` is `problem`, `note` or `success`.
    void showMessage(const Text &text, const char *role);
    /// `patiently` says that typing brought it on, not a request to run.
    void showProblem(const Diagnostic &problem, bool patiently);
    void clearMessage();
    /// Shown whenever there is no other message.
    void setRefusal(const std::optional<Refusal> &refusal);

private:
    void present(const Text &text, const char *role);
    void presentRefusal();
    void reconsider();

    CodeEditor *m_editor;
    Text m_text;
    std::optional<Diagnostic> m_withheld;
    std::optional<Refusal> m_refusal;
    bool m_hasMessage = false;
};

} // namespace snake
