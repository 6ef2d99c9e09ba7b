#include "Arduino_LED_Matrix.h"

struct Point {
    int x;
    int y;
};

ArduinoLEDMatrix matrix;
byte frame[8][12];
Point snake[96] = {{5, 4}, {4, 4}, {3, 4}, {2, 4}, {1, 4}};
int length = 5;
Point food;
int dx = 1;
int dy = 0;
unsigned long lastMove = 0;
unsigned long moveDelay = 250;

void clearFrame() {
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 12; x++) {
            frame[y][x] = 0;
        }
    }
}

void drawSnake() {
    clearFrame();
    frame[food.y][food.x] = 1;
    for (int i = 0; i < length; i++) {
        frame[snake[i].y][snake[i].x] = 1;
    }
    matrix.renderBitmap(frame, 8, 12);
}

void moveSnake() {
    tone(8, 262, 20);
    snake[length] = snake[length - 1];
    for (int i = length - 1; i > 0; i--) {
        snake[i] = snake[i - 1];
    }
    snake[0].x = (snake[0].x + dx + 12) % 12;
    snake[0].y = (snake[0].y + dy + 8) % 8;
}

void checkButton(int pin, int newDx, int newDy) {
    bool backwards = newDx == -dx && newDy == -dy;
    if (digitalRead(pin) == LOW && !backwards) {
        dx = newDx;
        dy = newDy;
    }
}

bool isOnBody(Point p) {
    for (int i = 1; i < length; i++) {
        if (snake[i].x == p.x && snake[i].y == p.y) {
            return true;
        }
    }
    return false;
}

bool isOnHead(Point p) {
    return snake[0].x == p.x && snake[0].y == p.y;
}

void placeFood() {
    do {
        food.x = random(12);
        food.y = random(8);
    } while (isOnHead(food) || isOnBody(food));
}

void gameOver() {
    for (int pitch = 500; pitch >= 200; pitch -= 100) {
        tone(8, pitch, 150);
        delay(200);
    }
    while (true) {
        matrix.clear();
        delay(500);
        matrix.renderBitmap(frame, 8, 12);
        delay(500);
    }
}

void eat() {
    if (moveDelay != 80) {
        moveDelay = moveDelay * 0.95;
    }
    length++;
    tone(8, 880, 60);
    if (length == 96) {
        drawSnake();
        gameOver();
    }
    placeFood();
}

void setup() {
    matrix.begin();
    placeFood();
    drawSnake();
    for (int pin = 2; pin <= 5; pin++) {
        pinMode(pin, INPUT_PULLUP);
    }
}

void loop() {
    checkButton(2, 0, -1);
    checkButton(3, 0, 1);
    checkButton(4, -1, 0);
    checkButton(5, 1, 0);
    if (millis() - lastMove >= moveDelay) {
        lastMove = millis();
        moveSnake();
        if (isOnBody(snake[0])) {
            gameOver();
        }
        if (isOnHead(food)) {
            eat();
        }
        drawSnake();
    }
}
