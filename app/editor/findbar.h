#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

namespace snake {

/// Finds text in an editor as it is typed, going round at the ends.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit *editor);

    void open();

private:
    void find(QTextDocument::FindFlags flags, bool staysPut);

    QPlainTextEdit *m_editor;
    QLineEdit *m_text = new QLineEdit;
    QWidget *m_notFound;
};

} // namespace snake
