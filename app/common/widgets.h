#pragma once

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

// Small builders for widgets that are themed, named for screen readers and follow the language.

class QAbstractScrollArea;
class QKeyEvent;

namespace snake {

using Text = std::function<QString()>;

/// Calls `update` now and after each change of language, for as long as `widget` lives.
void onLanguage(QWidget *widget, std::function<void()> update);

/// Likewise for a change of look.
void onLook(QWidget *widget, std::function<void()> update);

/// For a label of sentences: it wraps, and follows the zoom and the font for easy reading.
void makeReadable(QLabel *label, int pixels = 15);

/// For content whose height depends on its width, which would chase a bar that comes and goes. The
/// bar is seen only when it is needed.
void keepRoomForScrollBar(QAbstractScrollArea *area);

/// Whether Ctrl or Alt makes a command of the key. On Windows, both together type what AltGr types.
[[nodiscard]] bool isShortcut(const QKeyEvent &key);

/// Calls `then` when no dialog of the widget's is open, and cancels those that are. A dialog may be
/// waited for inside one of the widget's functions, so the widget must not be deleted before.
void afterItsDialogs(QWidget *widget, const std::function<void()> &then);

/// Picks a style from theme.qss.
void setRole(QWidget *widget, const char *role);

/// For a button or a menu, which would otherwise take `&` for a shortcut.
[[nodiscard]] inline QString literalLabel(QString text)
{
    return text.replace('&', "&&");
}

/// Always plain text, so that nothing a pupil wrote can become markup.
[[nodiscard]] QLabel *makeLabel(const Text &text = {}, const char *role = "");
/// `name` is the object name; the button has an icon if `icon` is not empty.
[[nodiscard]] QPushButton *makeButton(const QString &name, const QString &icon, const Text &text,
                                      const char *role = "");
/// For a button with an icon, whose tool tip and accessible name they are in any case. Gives the
/// width that they take.
int showWordsIfTheyFit(QPushButton *button, const QString &words, int room);
/// Shows only its icon; the text is its tool tip and accessible name.
[[nodiscard]] QToolButton *makeIconButton(const QString &name, const QString &icon,
                                          const Text &text, const char *role = "quiet");

} // namespace snake
