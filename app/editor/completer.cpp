#include "editor/completer.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "editor/codeeditor.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextBlock>

namespace snake {
namespace {

constexpr int shownCompletions = 5;
constexpr int completionLine = 19;

/// The call, and under it what it does.
class CompletionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                                 const QModelIndex &index) const override
    {
        return {
            100,
            6
                + completionLine
                      * (index.data(Qt::AccessibleDescriptionRole).toString().isEmpty() ? 1 : 2)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme::sky);
        const QRect area = option.rect.adjusted(8, 3, -8, -3);
        painter->setPen(theme::ink);
        painter->setFont(theme::codeFont(14));
        painter->drawText(area, Qt::AlignTop, index.data().toString());
        QFont small = option.font;
        small.setPixelSize(13);
        painter->setPen(theme::muted);
        painter->setFont(small);
        painter->drawText(area, Qt::AlignBottom,
                          index.data(Qt::AccessibleDescriptionRole).toString());
    }
};

} // namespace

Completer::Completer(CodeEditor *editor, const Board &board)
    : QListWidget(editor), m_editor(editor), m_board(board)
{
    setObjectName("completions");
    setRole(this, "popup");
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CompletionDelegate(this));
    connect(this, &QListWidget::itemClicked, this, &Completer::accept);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &Completer::close);
    hide();
}

void Completer::suggest()
{
    m_completions = completionsAt(m_editor->code(), m_editor->textCursor().position(), m_board);
    clear();
    int height = 2 * frameWidth();
    for (const Completion &completion : m_completions) {
        (new QListWidgetItem(completion.label, this))
            ->setData(Qt::AccessibleDescriptionRole, completion.explanation);
        height += count() <= shownCompletions ? sizeHintForRow(count() - 1) : 0;
    }
    setCurrentRow(0);
    resize(std::min(430, m_editor->width() - 12), height);
    const QRect cursor = m_editor->cursorRect().translated(m_editor->viewport()->pos());
    const bool fitsBelow = cursor.bottom() + height < m_editor->height();
    move(std::max(6, std::min(cursor.left() - 30, m_editor->width() - width() - 6)),
         fitsBelow ? cursor.bottom() + 3 : cursor.top() - height - 2);
    setVisible(count() > 0);
    raise();
}

bool Completer::handleKey(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Space && event.modifiers() == Qt::ControlModifier)
        suggest();
    else if (isOpen() && (event.key() == Qt::Key_Down || event.key() == Qt::Key_Up))
        setCurrentRow((currentRow() + count() + (event.key() == Qt::Key_Down ? 1 : -1)) % count());
    else if (isOpen()
             && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter
                 || event.key() == Qt::Key_Tab))
        accept();
    else if (isOpen() && event.key() == Qt::Key_Escape)
        close();
    else
        return false;
    return true;
}

void Completer::accept()
{
    const Completion completion = m_completions.value(currentRow());
    QTextCursor cursor = m_editor->textCursor();
    const QString indentation =
        indentationAfter(cursor.block().text().left(cursor.positionInBlock()) + ';');
    QString text = QString(completion.text).replace('\n', '\n' + indentation);
    // The pupil may be mending the name of a call that already has its brackets.
    if (m_editor->document()->characterAt(cursor.position()) == '(')
        text = text.section('(', 0, 0).remove('|') + '|';

    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, completion.typed);
    const int target = cursor.selectionStart() + int(text.indexOf('|'));
    cursor.insertText(text.remove('|'));
    cursor.endEditBlock();
    cursor.setPosition(target);
    m_editor->setTextCursor(cursor);
    close();
    if (m_editor->document()->characterAt(target - 1) == '.')
        suggest();
}

} // namespace snake
