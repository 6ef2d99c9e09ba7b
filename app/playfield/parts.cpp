#include "playfield/parts.h"

#include "common/theme.h"

namespace snake {

void paintLed(QPainter &painter, const QRectF &cell, int level)
{
    const double pitch = cell.width();
    const QRectF led = cell.adjusted(0.26 * pitch, 0.18 * pitch, -0.26 * pitch, -0.18 * pitch);
    // Too small for a glow to be seen, and too many to paint one for each.
    if (pitch * painter.transform().m11() < 14) {
        painter.fillRect(level > 0 ? cell : led,
                         level > 0 ? QColor(0xff, 0x70, 0x64, 55 + level * 200 / 255)
                                   : QColor(0x36, 0x3d, 0x52));
        return;
    }
    painter.setBrush(QColor(0x36, 0x3d, 0x52));
    painter.drawRoundedRect(led, pitch / 10, pitch / 10);
    if (level == 0)
        return;
    QRadialGradient glow(cell.center(), 0.84 * pitch);
    glow.setStops({{0.2, QColor(255, 50, 50, 200)}, {1, QColor(255, 50, 50, 0)}});
    QRadialGradient light(cell.center(), 0.37 * pitch);
    light.setStops({{0, QColor(0xff, 0xd9, 0xcc)}, {1, QColor(0xff, 0x45, 0x40)}});
    painter.setOpacity(0.2 + 0.8 * level / 255);
    painter.setBrush(glow);
    painter.drawEllipse(cell.center(), glow.radius(), glow.radius());
    painter.setBrush(light);
    painter.drawRoundedRect(led, pitch / 10, pitch / 10);
    painter.setOpacity(1);
}

void paintPushButton(QPainter &painter, const QRectF &area, const QString &label, bool down)
{
    const double side = std::min(56.0, area.height() - 4);
    const QRectF body(area.center() - QPointF(side, side) / 2, QSizeF(side, side));
    painter.setBrush(QColor(0xc4, 0xcb, 0xd6));
    painter.drawRoundedRect(body, 8, 8);
    painter.setBrush(down ? theme::sun : QColor(0x2a, 0x30, 0x42));
    const double radius = side * (down ? 0.3 : 0.36);
    painter.drawEllipse(body.center(), radius, radius);
    painter.setPen(down ? theme::night : theme::white);
    painter.setFont(theme::headingFont(int(0.4 * side)));
    painter.drawText(body, Qt::AlignCenter, label);
    painter.setPen(Qt::NoPen);
}

} // namespace snake
