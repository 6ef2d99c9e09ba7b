#pragma once

#include <QToolButton>

namespace snake {

/// The less common things to do with code, and their shortcuts.
class CodeMenu : public QObject
{
    Q_OBJECT

public:
    /// The shortcuts work while `panel` is visible.
    explicit CodeMenu(QWidget *panel);

    [[nodiscard]] QToolButton *button() const { return m_button; }
    void setEditable(bool editable);

signals:
    void findChosen();
    void openChosen();
    void saveChosen();
    void historyChosen();
    void zoomChosen(int steps);

private:
    QToolButton *m_button;
    QList<QAction *> m_needEditor;
};

} // namespace snake
