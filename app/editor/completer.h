#pragma once

#include "editing.h"

#include <QListWidget>

namespace snake {

class CodeEditor;

/// The list of completions at the editor's cursor. It lies on the editor and never takes the
/// keyboard, so typing, dead keys included, goes on undisturbed.
class Completer : public QListWidget
{
    Q_OBJECT

public:
    Completer(CodeEditor *editor, const Board &board);

    void suggest();
    void close() { hide(); }
    [[nodiscard]] bool isOpen() const { return isVisible(); }
    /// False if the key is not the list's.
    bool handleKey(const QKeyEvent &event);

private:
    void accept();

    CodeEditor *m_editor;
    const Board &m_board;
    QList<Completion> m_completions;
};

} // namespace snake
