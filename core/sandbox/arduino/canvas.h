#pragma once

// What ArduinoGraphics draws on, until `endDraw` or `endText` shows it.

namespace snake::canvas {

void reset();
void clear();

} // namespace snake::canvas
