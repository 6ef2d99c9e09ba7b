#include "Arduino_LED_Matrix.h"

ArduinoLEDMatrix matrix;
byte frame[8][12];

void drawSnake() {
    for (int x = 1; x <= 5; x++) {
        frame[4][x] = 1;
    }
    for (int x = 0; x < 12; x++) {
        frame[0][x] = 1;
        frame[7][x] = 1;
    }
    matrix.renderBitmap(frame, 8, 12);
}

void setup() {
    matrix.begin();
    drawSnake();
}

void loop() {
}
