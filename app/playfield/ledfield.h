#pragma once

#include "playfield/playfield.h"

namespace snake {

/// A device whose screen is a matrix of red LEDs.
class LedField : public Playfield
{
protected:
    using Playfield::Playfield;

    void paintCells(QPainter &painter) const override;
    [[nodiscard]] Frame frameOf(const game::Game &game) const override;
    void paintFood(QPainter &painter, const QRectF &cell) const override;
};

} // namespace snake
