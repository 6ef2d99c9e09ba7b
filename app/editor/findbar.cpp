#include "editor/findbar.h"

#include "common/widgets.h"

#include <QBoxLayout>
#include <QShortcut>

namespace snake {

FindBar::FindBar(QPlainTextEdit *editor)
    : m_editor(editor), m_notFound(makeLabel([] { return tr("Not found"); }, "caption"))
{
    auto *previous =
        makeIconButton("findPrevious", "up", [] { return tr("Find the previous one"); });
    auto *next = makeIconButton("findNext", "down", [] { return tr("Find the next one"); });
    auto *close = makeIconButton("findClose", "close", [] { return tr("Close"); });
    m_text->setObjectName("find");
    onLanguage(this, [this] {
        m_text->setPlaceholderText(tr("Find"));
        m_text->setAccessibleName(tr("Find"));
    });
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_notFound, previous, next, close})
        layout->addWidget(widget);

    connect(m_text, &QLineEdit::textChanged, this, [this] { find({}, true); });
    connect(m_text, &QLineEdit::returnPressed, next, &QToolButton::click);
    connect(next, &QToolButton::clicked, this, [this] { find({}, false); });
    connect(previous, &QToolButton::clicked, this,
            [this] { find(QTextDocument::FindBackward, false); });
    connect(close, &QToolButton::clicked, this, [this] {
        m_editor->setFocus();
        hide();
    });
    new QShortcut(Qt::Key_Escape, this, close, &QToolButton::click, Qt::WidgetWithChildrenShortcut);
}

void FindBar::open()
{
    show();
    m_notFound->hide();
    m_text->selectAll();
    m_text->setFocus();
}

void FindBar::find(QTextDocument::FindFlags flags, bool staysPut)
{
    QTextCursor from = m_editor->textCursor();
    if (staysPut)
        from.setPosition(from.selectionStart());
    QTextCursor found = m_editor->document()->find(m_text->text(), from, flags);
    if (found.isNull()) {
        from.movePosition(flags & QTextDocument::FindBackward ? QTextCursor::End
                                                              : QTextCursor::Start);
        found = m_editor->document()->find(m_text->text(), from, flags);
    }
    m_notFound->setVisible(found.isNull() && !m_text->text().isEmpty());
    if (!found.isNull())
        m_editor->setTextCursor(found);
}

} // namespace snake
