// Model-written: classes, references, interrupts on other pins, String and scrolling text.
#include "ArduinoGraphics.h"
#include "Arduino_LED_Matrix.h"

namespace pins {
constexpr uint8_t buttonLeft = 6;
constexpr uint8_t buttonRight = 7;
constexpr uint8_t buttonUp = 10;
constexpr uint8_t buttonDown = 11;
}

enum class Heading : uint8_t { Up, Right, Down, Left };

struct Cell {
  int8_t x, y;
  bool operator==(const Cell &other) const { return x == other.x && y == other.y; }
};

template <typename T, size_t N>
class Ring {
public:
  void push(const T &item) { items[(first + count++) % N] = item; }
  void drop() { first = (first + 1) % N; count--; }
  const T &operator[](size_t i) const { return items[(first + i) % N]; }
  const T &last() const { return (*this)[count - 1]; }
  size_t size() const { return count; }
  bool contains(const T &item) const {
    for (size_t i = 0; i < count; ++i)
      if ((*this)[i] == item) return true;
    return false;
  }

private:
  T items[N];
  size_t first = 0, count = 0;
};

class Game {
public:
  Game() { for (int8_t x : {1, 2, 3}) body.push({x, 2}); }
  bool step(Heading heading);
  void placeFood() {
    do food = {int8_t(random(12)), int8_t(random(8))};
    while (body.contains(food));
  }
  void draw(ArduinoLEDMatrix &screen) const {
    screen.beginDraw();
    screen.clear();
    screen.stroke(255, 255, 255);
    for (size_t i = 0; i < body.size(); i++) screen.point(body[i].x, body[i].y);
    screen.point(food.x, food.y);
    screen.endDraw();
  }
  int score() const { return body.size() - 3; }

private:
  Ring<Cell, 97> body;
  Cell food{};
};

ArduinoLEDMatrix matrix;
Game game;
volatile Heading wanted = Heading::Right;

bool Game::step(Heading heading) {
  Cell head = body.last();
  switch (heading) {
    case Heading::Up: head.y--; break;
    case Heading::Down: head.y++; break;
    case Heading::Left: head.x--; break;
    default: head.x++;
  }
  if (head.x < 0 || head.x > 11 || head.y < 0 || head.y > 7 || body.contains(head)) return false;
  body.push(head);
  head == food ? placeFood() : body.drop();
  return true;
}

void setup() {
  using namespace pins;
  matrix.begin();
  for (auto pin : {buttonLeft, buttonRight, buttonUp, buttonDown}) pinMode(pin, INPUT_PULLUP);
  attachInterrupt(digitalPinToInterrupt(buttonUp), [] { wanted = Heading::Up; }, FALLING);
  attachInterrupt(digitalPinToInterrupt(buttonDown), [] { wanted = Heading::Down; }, FALLING);
  attachInterrupt(digitalPinToInterrupt(buttonLeft), [] { wanted = Heading::Left; }, FALLING);
  attachInterrupt(digitalPinToInterrupt(buttonRight), [] { wanted = Heading::Right; }, FALLING);
  randomSeed(analogRead(A0));
  game.placeFood();
}

void loop() {
  game.draw(matrix);
  delay(300);
  if (game.step(wanted)) return;
  scroll("Game over: " + String(game.score()));
  game = Game();
  game.placeFood();
  wanted = Heading::Right;
}

void scroll(const String &message) {
  matrix.clear();
  matrix.textScrollSpeed(50);
  matrix.textFont(Font_5x7);
  matrix.beginText(12, 1, 0xFFFFFF);
  matrix.println(message);
  matrix.endText(SCROLL_LEFT);
}
