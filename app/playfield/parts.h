#pragma once

#include <QPainter>

// Components that more than one device has.

namespace snake {

/// `level` is from 0 for dark to 255.
void paintLed(QPainter &painter, const QRectF &cell, int level);
/// Fills the middle of `area` with a square push button.
void paintPushButton(QPainter &painter, const QRectF &area, const QString &label, bool down);

} // namespace snake
