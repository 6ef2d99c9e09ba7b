#pragma once

#include "codemessages.h"

#include <QLabel>

namespace snake {

class CodeEditor;

/// Shows the message about an editor's code, and underlines its place there.
class MessageStrip : public QLabel
{
    Q_OBJECT

public:
    MessageStrip(CodeMessages &messages, CodeEditor *editor);

private:
    void present();

    CodeMessages &m_messages;
    CodeEditor *m_editor;
};

} // namespace snake
