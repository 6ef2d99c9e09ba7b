#include "playfield/ledfield.h"

#include "common/theme.h"
#include "playfield/parts.h"

namespace snake {

void LedField::paintCells(QPainter &painter) const
{
    const QSize grid = gridSize();
    for (int y = 0; y < grid.height(); ++y) {
        const QString row = frame().rows.value(y);
        for (int x = 0; x < grid.width(); ++x) {
            const bool lit = x < row.size() && row[x] != '.';
            paintLed(painter, cellRect({x, y}),
                     frame().levels.value(y * grid.width() + x, lit ? 255 : 0));
        }
    }
}

Frame LedField::frameOf(const game::Game &game) const
{
    return drawGame(game, '#', '#', '#');
}

void LedField::paintFood(QPainter &painter, const QRectF &cell) const
{
    painter.setPen(QPen(theme::sun, cell.width() / 12));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(cell.center(), cell.width() * 0.46, cell.width() * 0.46);
    painter.setPen(Qt::NoPen);
}

} // namespace snake
