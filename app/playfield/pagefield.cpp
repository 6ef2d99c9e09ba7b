#include "playfield/pagefield.h"

#include "common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace snake {
namespace {

/// As a part of the screen's width, so that the text is as large on every page.
constexpr double noteHeightShare = 0.085;

void paintShapeText(QPainter &painter, const Drawing::Shape &shape, const QColor &colour)
{
    QFont font("DejaVu Sans");
    font.setPixelSize(int(shape.size));
    font.setBold(shape.bold);
    const QFontMetricsF metrics(font);
    const double before = shape.align == "center"                          ? 0.5
                          : shape.align == "right" || shape.align == "end" ? 1
                                                                           : 0;
    const double down = shape.baseline == "top" || shape.baseline == "hanging" ? 0.8
                        : shape.baseline == "middle"                           ? 0.3
                        : shape.baseline == "bottom"                           ? -0.2
                                                                               : 0;
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(
        shape.anchor + QPointF(-before * metrics.horizontalAdvance(shape.text), down * shape.size),
        shape.text);
}

void paintShape(QPainter &painter, const Drawing::Shape &shape)
{
    QColor colour(shape.colour);
    colour.setAlphaF(float(shape.alpha));
    if (!shape.text.isEmpty()) {
        paintShapeText(painter, shape, colour);
        return;
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QList<QPointF> &polygon : shape.polygons)
        path.addPolygon(polygon);
    // Smoothing would leave seams between a snake's squares.
    painter.setRenderHint(QPainter::Antialiasing, shape.lineWidth > 0 || path.elementCount() > 5);
    if (shape.lineWidth > 0)
        painter.strokePath(
            path, QPen(colour, shape.lineWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    else
        painter.fillPath(path, colour);
}

} // namespace

QRectF PageField::gridRect() const
{
    if (showsGame())
        return WindowField::gridRect();
    const QRectF room = screenRect().adjusted(0, 0, 0, -noteHeightShare * screenRect().width());
    const QSizeF shape = drawing().canvas.isEmpty() ? gridSize() : drawing().canvas;
    QRectF area({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());
    return area;
}

void PageField::paintCells(QPainter &painter) const
{
    if (drawing().canvas.isEmpty())
        WindowField::paintCells(painter);
    else
        paintCanvas(painter);
    paintTexts(painter);
}

void PageField::paintCanvas(QPainter &painter) const
{
    const QRectF area = gridRect();
    painter.save();
    painter.setClipRect(area);
    painter.fillRect(area, QColor(drawing().background));
    painter.translate(area.topLeft());
    painter.scale(area.width() / drawing().canvas.width(),
                  area.height() / drawing().canvas.height());
    for (const Drawing::Shape &shape : drawing().shapes)
        paintShape(painter, shape);
    painter.restore();
}

void PageField::paintTexts(QPainter &painter) const
{
    const QRectF screen = screenRect();
    const double line = noteHeightShare * screen.width();
    painter.save();
    painter.setClipRect(screen.adjusted(0, 0, 0, line));
    painter.setFont(theme::headingFont(int(0.62 * line)));
    painter.setPen(Qt::black);
    painter.drawText(QRectF(screen.left(), screen.bottom() - 0.9 * line, screen.width(), line),
                     Qt::AlignCenter,
                     painter.fontMetrics().elidedText(drawing().notes.join("   ").simplified(),
                                                      Qt::ElideRight, int(screen.width())));
    if (!drawing().alert.isEmpty()) {
        const QRectF box(screen.left() + line, screen.top() + line / 2, screen.width() - 2 * line,
                         3 * line);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(box, 8, 8);
        painter.drawText(box.adjusted(8, 4, -8, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         drawing().alert);
    }
    painter.restore();
}

} // namespace snake
