#pragma once

#include "playfield/windowfield.h"

namespace snake {

/// A terminal's window. It shows as many of its 80 columns as are in use, so that they stay large.
class TerminalField : public WindowField
{
public:
    TerminalField();

protected:
    [[nodiscard]] QRectF gridRect() const override;
    void paintCells(QPainter &painter) const override;
};

} // namespace snake
