#pragma once

#include "playfield/playfield.h"

namespace snake {

/// A program's window on a computer: the web page, the terminal or the canvas.
class WindowField : public Playfield
{
public:
    struct Look
    {
        QString title;
        QSizeF page;
        /// Within the page.
        QRectF screen;
        bool dark = false;
        double cellAspect = 1;
        QColor snake;
        QColor head;
    };

    explicit WindowField(const Look &look);

protected:
    void paintDevice(QPainter &painter) const override;
    void paintCells(QPainter &painter) const override;
    [[nodiscard]] Frame frameOf(const game::Game &game) const override;
    void paintFood(QPainter &painter, const QRectF &cell) const override;

private:
    Look m_look;
};

} // namespace snake
