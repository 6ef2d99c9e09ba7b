#pragma once

#include <QWidget>

namespace snake {

class CodeEditor;

/// Buttons for the signs that are hard to find on a keyboard, and for undo and redo.
[[nodiscard]] QWidget *makeBracketBar(CodeEditor *editor);

} // namespace snake
