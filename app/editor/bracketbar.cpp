#include "editor/bracketbar.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "editor/codeeditor.h"

#include <QBoxLayout>
#include <QCoreApplication>

namespace snake {
namespace {

struct BracketBar
{
    Q_DECLARE_TR_FUNCTIONS(BracketBar)
};

} // namespace

QWidget *makeBracketBar(CodeEditor *editor)
{
    auto *bar = new QWidget;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const QString signs : {"()", "[]", "{}", "||"}) {
        auto *button = makeButton("type" + signs, "", {}, "key");
        button->setText(signs);
        onLanguage(button, [button, signs] {
            //: %1 is a pair of brackets or other signs.
            button->setAccessibleName(BracketBar::tr("Type %1").arg(signs));
            button->setToolTip(button->accessibleName());
        });
        button->setFont(theme::codeFont(14));
        QObject::connect(button, &QPushButton::clicked, editor, [editor, signs] {
            editor->insertPair(signs[0], signs[1]);
            if (signs[0] == signs[1])
                editor->moveCursor(QTextCursor::Right);
        });
        layout->addWidget(button);
    }
    auto *undo = makeIconButton("undo", "undo", [] { return BracketBar::tr("Undo"); });
    auto *redo = makeIconButton("redo", "redo", [] { return BracketBar::tr("Redo"); });
    for (QToolButton *button : {undo, redo}) {
        button->setEnabled(false);
        layout->addWidget(button);
    }
    QObject::connect(undo, &QToolButton::clicked, editor, &CodeEditor::undo);
    QObject::connect(redo, &QToolButton::clicked, editor, &CodeEditor::redo);
    QObject::connect(editor, &CodeEditor::undoAvailable, undo, &QWidget::setEnabled);
    QObject::connect(editor, &CodeEditor::redoAvailable, redo, &QWidget::setEnabled);
    return bar;
}

} // namespace snake
