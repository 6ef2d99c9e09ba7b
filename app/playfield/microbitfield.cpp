#include "playfield/microbitfield.h"

#include "common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace snake {
namespace {

constexpr QRectF microbitBoard{0, 0, 400, 330};
constexpr QRectF microbitLeds{105, 66, 190, 190};
constexpr QColor microbitTrim{0x35, 0xd0, 0xa0};
constexpr QColor microbitGold{0xe2, 0xb8, 0x4d};

void paintMicrobitBoard(QPainter &painter)
{
    QPainterPath outline;
    outline.addRoundedRect(microbitBoard, 18, 18);
    painter.fillPath(outline, QColor(0x16, 0x1a, 0x26));

    QPainterPath trim;
    trim.addPolygon(QPolygonF({{0, 0}, {112, 0}, {62, 40}, {62, 0}, {0, 66}}));
    painter.fillPath(trim.intersected(outline), microbitTrim);

    painter.setPen(QPen(microbitGold, 5));
    painter.drawRoundedRect(QRectF(172, 16, 56, 28), 14, 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(microbitGold);
    for (const double x : {188.0, 212.0})
        painter.drawEllipse(QPointF(x, 30), 4, 4);

    for (int pin = 0; pin < 47; ++pin)
        painter.drawRect(QRectF(14 + 8 * pin, 300, 5, 30));
    painter.setFont(theme::headingFont(12));
    const QStringList pads{"0", "1", "2", "3V", "GND"};
    for (int i = 0; i < pads.size(); ++i) {
        const QRectF pad(14 + 84 * i, 276, 37, 54);
        painter.setBrush(microbitGold);
        painter.drawRoundedRect(pad, 16, 16);
        painter.drawRect(pad.adjusted(0, 24, 0, 0));
        painter.setBrush(theme::paper);
        painter.drawEllipse(QPointF(pad.center().x(), 294), 11, 11);
        painter.setPen(theme::ink);
        painter.drawText(pad.adjusted(0, 32, 0, 0), Qt::AlignCenter, pads[i]);
        painter.setPen(Qt::NoPen);
    }
}

void paintMicrobitButton(QPainter &painter, const QRectF &area, const QString &label, bool down)
{
    const QRectF body(area.center() - QPointF(28, 28), QSizeF(56, 56));
    painter.setBrush(QColor(0xc4, 0xcb, 0xd6));
    painter.drawRoundedRect(body, 8, 8);
    painter.setBrush(down ? theme::sun : QColor(0x2a, 0x30, 0x42));
    painter.drawEllipse(body.center(), down ? 17 : 20, down ? 17 : 20);
    painter.setPen(down ? theme::ink : theme::paper);
    painter.setFont(theme::headingFont(22));
    painter.drawText(body, Qt::AlignCenter, label);
    painter.setPen(Qt::NoPen);
}

void paintMicrobitLed(QPainter &painter, QPointF centre, int level)
{
    const QRectF led(centre - QPointF(9, 12), QSizeF(18, 24));
    painter.setBrush(QColor(0x36, 0x3d, 0x52));
    painter.drawRoundedRect(led, 4, 4);
    if (level == 0)
        return;
    QRadialGradient glow(centre, 32);
    glow.setStops({{0.2, QColor(255, 50, 50, 200)}, {1, QColor(255, 50, 50, 0)}});
    QRadialGradient light(centre, 14);
    light.setStops({{0, QColor(0xff, 0xd9, 0xcc)}, {1, QColor(0xff, 0x45, 0x40)}});
    painter.setOpacity(0.2 + 0.8 * level / 255);
    painter.setBrush(glow);
    painter.drawEllipse(centre, 32, 32);
    painter.setBrush(light);
    painter.drawRoundedRect(led, 4, 4);
    painter.setOpacity(1);
}

} // namespace

MicrobitField::MicrobitField()
    : Playfield(microbitBoard.size(), {{"a", {4, 121, 84, 80}}, {"b", {312, 121, 84, 80}}})
{
}

QString MicrobitField::keyHint() const
{
    return tr("Press A and B, or the keys ← and →.");
}

QString MicrobitField::deviceKey(const QString &key) const
{
    return key == "left" ? "a" : key == "right" ? "b" : key;
}

void MicrobitField::paintDevice(QPainter &painter) const
{
    paintMicrobitBoard(painter);
    for (const Button &button : buttons())
        paintMicrobitButton(painter, button.area, button.key.toUpper(), isDown(button.key));

    const double pitch = microbitLeds.width() / 5;
    for (int y = 0; y < 5; ++y) {
        for (int x = 0; x < 5; ++x) {
            const int level =
                frame().levels.value(5 * y + x, frame().rows.value(y).mid(x, 1) == "#" ? 255 : 0);
            paintMicrobitLed(painter, microbitLeds.topLeft() + QPointF(x + 0.5, y + 0.5) * pitch,
                             level);
        }
    }
}

} // namespace snake
