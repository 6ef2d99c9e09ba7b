#pragma once

#include <QWidget>

// Shares the screens between the projector's window and the teacher's.

namespace snake {

/// Fills a screen other than the teacher's, or the only one.
void fillOtherScreen(QWidget &projector, const QWidget &teacher);
/// Moves each window to the other's screen.
void swapScreens(QWidget &projector, QWidget &teacher);

} // namespace snake
