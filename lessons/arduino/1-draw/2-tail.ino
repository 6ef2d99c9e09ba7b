#include "Arduino_LED_Matrix.h"

ArduinoLEDMatrix matrix;
byte frame[8][12];

void setup() {
    matrix.begin();
    frame[4][5] = 1;
    frame[4][1] = 1;
    matrix.renderBitmap(frame, 8, 12);
}

void loop() {
}
