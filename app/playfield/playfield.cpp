#include "playfield/playfield.h"

#include "common/theme.h"
#include "common/widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace snake {
namespace {

constexpr int focusMargin = 7;

QString keyName(const QKeyEvent &event)
{
    static const QMap<int, QString> named{{Qt::Key_Up, "up"},
                                          {Qt::Key_Down, "down"},
                                          {Qt::Key_Left, "left"},
                                          {Qt::Key_Right, "right"},
                                          {Qt::Key_Space, "space"}};
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        return QChar(event.key()).toLower();
    return named.value(event.key());
}

} // namespace

Playfield::Playfield(QSizeF size, QList<Button> buttons)
    : m_size(size), m_buttons(std::move(buttons))
{
    setObjectName("playfield");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    onLanguage(this, [this] { setAccessibleName(tr("Playfield")); });
}

void Playfield::setFrame(const Frame &frame)
{
    m_frame = frame;
    update();
}

QPoint Playfield::buttonCentre(const QString &key) const
{
    const auto button = std::ranges::find(m_buttons, key, &Button::key);
    return button == m_buttons.end() ? QPoint() : toWidget().map(button->area.center()).toPoint();
}

QTransform Playfield::toWidget() const
{
    const double scale = std::min((width() - 2 * focusMargin) / m_size.width(),
                                  (height() - 2 * focusMargin) / m_size.height());
    return QTransform::fromTranslate((width() - scale * m_size.width()) / 2,
                                     (height() - scale * m_size.height()) / 2)
        .scale(scale, scale);
}

QString Playfield::buttonAt(QPointF position) const
{
    for (const Button &button : m_buttons) {
        if (toWidget().mapRect(button.area).contains(position))
            return button.key;
    }
    return {};
}

void Playfield::setDown(const QString &key, bool down)
{
    if (key.isEmpty() || isDown(key) == down)
        return;
    if (down)
        m_down.insert(key);
    else
        m_down.remove(key);
    update();
    emit keyChanged(key, down);
}

void Playfield::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme::blue, 3));
        painter.drawRoundedRect(toWidget().mapRect(QRectF({}, m_size)).adjusted(-5, -5, 5, 5), 20,
                                20);
    }
    painter.setPen(Qt::NoPen);
    painter.setTransform(toWidget(), true);
    paintDevice(painter);
}

void Playfield::keyPressEvent(QKeyEvent *event)
{
    if (keyName(*event).isEmpty() || event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        setDown(deviceKey(keyName(*event)), true);
}

void Playfield::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat())
        setDown(deviceKey(keyName(*event)), false);
}

void Playfield::mousePressEvent(QMouseEvent *event)
{
    setDown(m_clickedKey, false);
    m_clickedKey = buttonAt(event->position());
    setDown(m_clickedKey, true);
}

void Playfield::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(buttonAt(event->position()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void Playfield::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    setDown(std::exchange(m_clickedKey, {}), false);
}

void Playfield::focusInEvent(QFocusEvent *event)
{
    QWidget::focusInEvent(event);
    emit focusChanged();
}

void Playfield::focusOutEvent(QFocusEvent *event)
{
    // The releases will go to another widget.
    for (const QString &key : m_down.values())
        setDown(key, false);
    QWidget::focusOutEvent(event);
    emit focusChanged();
}

} // namespace snake
