#include "lesson/messagestrip.h"

#include "buttonnames.h"
#include "editor/codeeditor.h"

namespace snake {

MessageStrip::MessageStrip(CodeEditor *editor) : m_editor(editor)
{
    setTextFormat(Qt::PlainText);
    makeReadable(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    onLanguage(this, [this] { setText(m_text ? m_text() : QString()); });
    connect(editor, &CodeEditor::cursorPositionChanged, this, &MessageStrip::reconsider);
    connect(editor, &CodeEditor::focusLost, this, &MessageStrip::reconsider);
    // It may be mended by now, and the next run will tell.
    connect(editor, &CodeEditor::textChanged, this, [this] { m_withheld.reset(); });
}

void MessageStrip::showMessage(const Text &text, const char *role)
{
    m_withheld.reset();
    if (!std::exchange(m_hasMessage, true))
        m_editor->showProblem({});
    present(text, role);
}

void MessageStrip::present(const Text &text, const char *role)
{
    m_text = text;
    setObjectName(role);
    setRole(this, role);
    setText(text());
    show();
}

void MessageStrip::showProblem(const Diagnostic &problem, bool patiently)
{
    // A block that has been opened, or a function that has been begun, takes several lines to
    // finish.
    const bool spansLines =
        problem.problem == Problem::NeverCalled
        || (problem.problem == Problem::UnclosedBracket && problem.subject == "{");
    const int line = m_editor->textCursor().blockNumber() + 1;
    const bool isBeingTyped =
        problem.span.line > 0
        && (line == problem.span.line || (spansLines && line > problem.span.line));
    if (patiently && m_editor->hasFocus() && isBeingTyped && problem.id() != "endless-loop") {
        clearMessage();
        if (!problem.isWarning()) //: %1 is the name of the Restart button.
            showMessage(
                [] {
                    return tr("The program will run when you finish typing this. Stuck? Press %1.")
                        .arg(buttonName("restart"));
                },
                "caption");
        m_withheld = problem;
        return;
    }
    showMessage([problem] { return problem.fullMessage(); },
                problem.isWarning() ? "note" : "problem");
    m_editor->showProblem(problem.span, problem.isWarning());
    if (problem.span.line > 0 && !m_editor->hasFocus())
        m_editor->scrollToLine(problem.span.line - 1);
}

void MessageStrip::clearMessage()
{
    m_withheld.reset();
    m_hasMessage = false;
    presentRefusal();
}

void MessageStrip::setRefusal(const std::optional<Refusal> &refusal)
{
    m_refusal = refusal;
    if (!m_hasMessage)
        presentRefusal();
}

void MessageStrip::presentRefusal()
{
    m_editor->showProblem(m_refusal ? m_refusal->span : Span(), true);
    if (m_refusal) {
        present([refusal = *m_refusal] { return refusal.fullMessage(); }, "note");
    } else {
        m_text = {};
        hide();
    }
}

void MessageStrip::reconsider()
{
    if (const std::optional<Diagnostic> problem = m_withheld)
        showProblem(*problem, true);
}

} // namespace snake
