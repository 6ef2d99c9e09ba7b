#pragma once

#include <QEventLoop>
#include <QRandomGenerator>
#include <QWidget>

class QFileDialog;

namespace support {

/// Clicks, drags and types at random in a window, and in whatever dialogs and menus that opens.
/// A seed fixes its choices, but not when the app's threads answer.
///
/// It names no file outside its folders, and cannot press the buttons that reach beyond the app: to
/// a printer, a micro:bit, a file manager or the computer's voice.
class Monkey : public QObject
{
public:
    /// It saves and opens files in the first folder.
    Monkey(QWidget &window, QStringList folders, quint32 seed);

    /// Asks `isWell` before each action, and stops if not. Leaves no dialog or menu open.
    void play(int actions, std::function<bool()> isWell);
    [[nodiscard]] QStringList lastActions() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void takeTurn();
    void act();
    void finish();
    void answer(QFileDialog &dialog);
    void useMouse(QWidget &top);
    void press(QWidget &top, QKeyCombination key);
    void type(QWidget &top, const QString &text);
    [[nodiscard]] QWidget &topWindow();
    [[nodiscard]] bool oneIn(int chances) { return m_random.bounded(chances) == 0; }
    template <typename T>
    [[nodiscard]] T oneOf(const QList<T> &choices)
    {
        return choices[m_random.bounded(int(choices.size()))];
    }

    QWidget &m_window;
    QStringList m_folders;
    QRandomGenerator m_random;
    QEventLoop m_loop;
    std::function<bool()> m_isWell;
    int m_actionsLeft = 0;
    /// The depth of event loops at which an action is under way; 0 for none.
    int m_busyDepth = 0;
    QStringList m_actions;
};

} // namespace support
