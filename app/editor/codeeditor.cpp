#include "editor/codeeditor.h"

#include "compiler.h"

#include <QMimeData>

namespace snake {

CodeEditor::CodeEditor()
{
    setObjectName("editor");
    setTabChangesFocus(true);
}

void CodeEditor::replaceCode(const QString &code)
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.insertText(code);
    cursor.endEditBlock();
}

void CodeEditor::insertFromMimeData(const QMimeData *source)
{
    const QString text = source->text();
    if (document()->characterCount() - textCursor().selectedText().size() + text.size()
        > maximumProgramBytes)
        emit refusedTooLarge();
    else
        insertPlainText(text);
}

} // namespace snake
