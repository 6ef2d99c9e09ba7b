#pragma once

#include "editablefiles.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace snake {

class LessonView;

/// Markdown beside a preview of the step that the cursor is in, or JSON by itself.
class TextEditor : public QWidget
{
    Q_OBJECT

public:
    TextEditor();

    void open(const EditableFile &file, const QString &text);
    [[nodiscard]] QPlainTextEdit *editor() const { return m_editor; }

private:
    void updatePreview();

    QString m_path;
    QPlainTextEdit *m_editor = new QPlainTextEdit;
    LessonView *m_preview;
    QTimer m_typingPause;
    int m_previewedLine = 0;
};

} // namespace snake
