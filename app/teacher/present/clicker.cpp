#include "teacher/present/clicker.h"

#include "teacher/present/projector.h"

#include <QApplication>

namespace snake {

Clicker::Clicker(Projector &projector) : m_projector(projector)
{
    qApp->installEventFilter(this);
}

bool Clicker::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    const auto *widget = static_cast<QWidget *>(watched);
    if (!m_projector.isVisible()
        || (widget->window() != &m_projector && widget->window() != m_projector.teacherWindow()))
        return false;
    // A key that a field ignores goes on to its parents.
    const QWidget *focused = widget->window()->focusWidget();
    const bool typing = focused && focused->testAttribute(Qt::WA_InputMethodEnabled);
    const auto &key = *static_cast<QKeyEvent *>(event);
    const std::function<void()> action = actionFor(key, typing);
    // A button that is held a little long must not rush through the slides.
    if (action && !key.isAutoRepeat())
        action();
    return bool(action);
}

std::function<void()> Clicker::actionFor(const QKeyEvent &key, bool typing) const
{
    Projector *projector = &m_projector;
    const bool control = key.modifiers() & Qt::ControlModifier;
    switch (key.key()) {
    case Qt::Key_PageDown:
        return [projector] { projector->forward(); };
    case Qt::Key_PageUp:
        return [projector] { projector->back(); };
    case Qt::Key_F5:
        return [projector] { projector->restart(); };
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        if (typing && !control)
            return {};
        return [projector, by = key.key() == Qt::Key_Minus ? -1 : 1] { projector->zoom(by); };
    default:
        break;
    }
    if (typing || control)
        return {};
    if (key.key() == Qt::Key_Escape)
        return [projector] { projector->close(); };
    if (key.key() == Qt::Key_Period || (key.key() == Qt::Key_B && !projector->playsWith("b")))
        return [projector] { projector->setBlank(!projector->isBlank()); };
    if (key.key() == Qt::Key_T)
        return [projector] { projector->setShowsText(!projector->showsText()); };
    return {};
}

} // namespace snake
