#include "lesson/codepanel.h"

#include "buttonnames.h"
#include "editor/codeeditor.h"
#include "editor/morechanges.h"

namespace snake {

CodePanel::CodePanel()
    : Card("codePanel", "code", [] { return tr("Code"); }), m_editor(new CodeEditor),
      m_problemLabel(makeLabel({}, "problem")),
      m_reset(makeButton(
          "reset", "undo", [] { return buttonName("reset"); }, "quiet"))
{
    header()->addStretch();
    header()->addWidget(m_reset);
    body()->addWidget(m_editor, 1);
    body()->addWidget(m_problemLabel);
    addMoreChangesButtons(m_editor);
    m_problemLabel->setObjectName("problem");
    m_problemLabel->setWordWrap(true);
    m_problemLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    onLanguage(this, [this] {
        m_editor->setAccessibleName(tr("Code"));
        updateProblemText();
    });

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(350);
    connect(m_editor, &CodeEditor::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        m_reset->setEnabled(code() != m_original);
        if (std::exchange(m_announced, code()) != code())
            emit edited();
    });
    connect(m_editor, &CodeEditor::refusedTooLarge, this,
            [this] { showProblem(Diagnostic{Problem::TooLarge}); });
    connect(m_reset, &QPushButton::clicked, this, [this] {
        m_editor->replaceCode(m_original);
        m_editor->showChange(Change::between(m_before, m_original));
        m_editor->setFocus();
    });
}

void CodePanel::open(const QString &code, const QString &before, const QString &original)
{
    m_before = before;
    m_original = original;
    m_announced = code;
    m_editor->setPlainText(code);
    m_editor->showChange(Change::between(before, code));
    m_reset->setEnabled(code != original);
    showProblem(std::nullopt);
}

QString CodePanel::code() const
{
    return m_editor->code();
}

void CodePanel::showProblem(const std::optional<Diagnostic> &problem)
{
    m_problem = problem;
    m_editor->showProblem(problem ? problem->span : Span());
    if (problem && problem->span.line > 0 && !m_editor->hasFocus())
        m_editor->scrollToLine(problem->span.line - 1);
    updateProblemText();
}

void CodePanel::updateProblemText()
{
    m_problemLabel->setVisible(m_problem.has_value());
    m_problemLabel->setText(m_problem ? m_problem->fullMessage() : QString());
}

} // namespace snake
