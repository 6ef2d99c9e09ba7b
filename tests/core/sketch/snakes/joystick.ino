/* Model-written: an analog joystick, packed frames, macros, and a loop that never waits. */
#include <Arduino.h>
#include <Arduino_LED_Matrix.h>

#define VRX A0
#define VRY A1
#define SW 2
#define UP 0
#define DOWN 1
#define LEFT 2
#define RIGHT 3
#define EACH_SEGMENT(i) for (byte i = 0; i < len; i++)
#define HALT for (;;)

const uint32_t cross[] PROGMEM = { 0x20410809, 0x00600600, 0x90108204 };

ArduinoLEDMatrix leds;
unsigned long frame[3];
byte xs[96] = {3, 2, 1}, ys[96] = {2, 2, 2};
byte len = 3, dir = RIGHT, appleX, appleY;
unsigned long int previous = 0UL;
long interval = 300L;

void setup()
{
  Serial.begin(115200);
  while (!Serial) ;
  pinMode(SW, INPUT_PULLUP);
  pinMode(VRX, INPUT);
  pinMode(VRY, INPUT);
  leds.begin();
  randomSeed(analogRead(A3));
  newApple();
  show();
}

void loop()
{
  int x = map(analogRead(VRX), 0, 1023, -512, 512);
  int y = map(analogRead(VRY), 0, 1023, -512, 512);
  if (max(abs(x), abs(y)) > 200)
    dir = abs(x) > abs(y) ? (x < 0 ? LEFT : RIGHT) : (y < 0 ? UP : DOWN);
  if (digitalRead(SW) == LOW || millis() - previous < interval) return;
  previous += interval;

  int nx = xs[0] + (dir == RIGHT) - (dir == LEFT), ny = ys[0] + (dir == DOWN) - (dir == UP);
  if (nx != constrain(nx, 0, 11) || ny != constrain(ny, 0, 7) || taken(nx, ny)) {
    char line[32];
    snprintf(line, sizeof line, "Game over: %ld", (long)len - 3);
    Serial.println(line);
    leds.loadFrame(cross);
    HALT;
  }
  boolean ate = nx == appleX && ny == appleY;
  len += ate;
  memmove(xs + 1, xs, len - 1);
  memmove(ys + 1, ys, len - 1);
  xs[0] = nx; ys[0] = ny;
  if (ate) { tone(8, 880, 50); Serial.print(F("Length ")); Serial.println(len, DEC); newApple(); }
  show();
}

boolean taken(int x, int y)
{
  EACH_SEGMENT(i) if (xs[i] == x && ys[i] == y) return true;
  return false;
}

void newApple()
{
  appleX = random(0, 12);
  appleY = random(0, 8);
  if (taken(appleX, appleY)) newApple();
}

void light(int x, int y)
{
  int n = y * 12 + x;
  bitSet(frame[n / 32], 31 - n % 32);
}

void show()
{
  memset(frame, 0, sizeof(frame));
  EACH_SEGMENT(i) light(xs[i], ys[i]);
  light(appleX, appleY);
  leds.loadFrame(frame);
}
