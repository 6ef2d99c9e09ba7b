#include "Arduino_LED_Matrix.h"

struct Point {
    int x;
    int y;
};

ArduinoLEDMatrix matrix;
byte frame[8][12];
Point head = {5, 4};

void clearFrame() {
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 12; x++) {
            frame[y][x] = 0;
        }
    }
}

void drawSnake() {
    clearFrame();
    frame[head.y][head.x] = 1;
    matrix.renderBitmap(frame, 8, 12);
}

void setup() {
    matrix.begin();
    drawSnake();
}

void loop() {
    delay(250);
    head.x = (head.x + 1) % 12;
    drawSnake();
}
