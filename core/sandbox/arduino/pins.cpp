#include "pins.h"

#include "clock.h"
#include "random.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace snake::pins {
namespace {

using snake_school::Button;

// As in shim/core.h.
enum Trigger { WhenLow, WhenHigh, OnChange, OnFalling, OnRising };
enum Mode { Input, Output, InputPullUp, InputPullDown };

constexpr int pinCount = 20;
constexpr int firstAnalogPin = 14;
constexpr int firstButtonPin = 2;
constexpr std::array<std::string_view, 5> keyNames{"up", "down", "left", "right", "space"};

/// How the sketch has set up a pin, and the button that is on it.
struct Pin
{
    int mode = Input;
    bool written = false;
    Button button = Button::Other;
    snake_school::Action handler = nullptr;
    int trigger = OnChange;
    bool interrupted = false;
};

/// The pins and all that is wired to them, in the present run.
struct Board
{
    snake_school::Sketch sketch{};
    std::array<Pin, pinCount> pins;
    /// In the order in which the sketch has set them up.
    std::vector<int> inputs;
    std::array<bool, keyNames.size()> isDown{};
    bool hasInterrupts = false;
    bool interruptsEnabled = true;
    bool inInterrupt = false;
    int analogBits = 10;
    Random random;
    Random noise;
    /// An open pin wavers round this.
    int openLevel = 0;
    unsigned toneHertz = 0;
    clock::Millis toneEnd = 0;
} board;

bool exists(int pin)
{
    return pin >= 0 && pin < pinCount;
}

void wireButtons()
{
    std::array<int, 4> wired{firstButtonPin, firstButtonPin + 1, firstButtonPin + 2,
                             firstButtonPin + 3};
    const std::vector<int> &inputs = board.inputs;
    const auto isInput = [&](int pin) { return std::ranges::count(inputs, pin) > 0; };
    const auto isUsual = [&](int pin) { return std::ranges::count(wired, pin) > 0; };

    if (std::ranges::any_of(board.sketch.namedPins, exists))
        std::ranges::copy(board.sketch.namedPins, wired.begin());
    else if (board.sketch.hasJoystick && inputs.size() == 1)
        wired.fill(-1);
    else if (std::ranges::all_of(inputs, isUsual) || std::ranges::all_of(wired, isInput))
        ;
    else if (inputs.size() >= wired.size())
        std::copy_n(inputs.begin(), wired.size(), wired.begin());
    else if (inputs.size() >= 2)
        wired = {-1, -1, inputs[0], inputs[1]};

    for (int pin = 0; pin < pinCount; ++pin)
        board.pins[pin].button = Button(std::ranges::find(wired, pin) - wired.begin());
}

bool isHigh(const Pin &pin)
{
    if (pin.mode == Output)
        return pin.written;
    return board.isDown[pin.button] == (pin.mode != InputPullUp && board.sketch.pressedIsHigh);
}

int analogLevel(int pin)
{
    constexpr int highest = 1023;
    constexpr int middle = 512;
    constexpr int wavering = 40;
    if (!board.sketch.hasJoystick || pin > firstAnalogPin + 1) {
        clock::noteEffect();
        return board.openLevel + int(board.noise.below(2 * wavering));
    }
    const bool isX = pin == firstAnalogPin;
    const bool low = board.isDown[isX ? Button::Left : Button::Up];
    const bool high = board.isDown[isX ? Button::Right : Button::Down];
    return low == high ? middle - wavering + board.openLevel % (2 * wavering) : low ? 0 : highest;
}

} // namespace

void reset(const snake_school::Sketch &sketch, std::uint32_t seed)
{
    board = {.sketch = sketch, .random = Random(seed), .noise = Random(~seed)};
    board.openLevel = 1 + int(board.noise.below(900));
    wireButtons();
}

void setKey(std::string_view name, bool down)
{
    const auto key = std::ranges::find(keyNames, name) - keyNames.begin();
    if (key == std::ssize(keyNames) || std::exchange(board.isDown[key], down) == down)
        return;
    for (Pin &pin : board.pins) {
        const bool wantsHigh = pin.trigger == WhenHigh || pin.trigger == OnRising;
        if (pin.handler && pin.button == key
            && (pin.trigger == OnChange || isHigh(pin) == wantsHigh))
            pin.interrupted = true;
    }
}

bool hasInterrupts()
{
    return board.hasInterrupts && board.interruptsEnabled;
}

void runInterrupts()
{
    if (!hasInterrupts() || std::exchange(board.inInterrupt, true))
        return;
    const int interruptedMark = clock::mark();
    for (Pin &pin : board.pins) {
        if (std::exchange(pin.interrupted, false) && pin.handler)
            pin.handler();
    }
    clock::returnToMark(interruptedMark);
    board.inInterrupt = false;
}

} // namespace snake::pins

namespace snake_school {

using namespace snake;
using namespace snake::pins;

void school_pin_mode(int pin, int mode)
{
    if (!exists(pin))
        return;
    board.pins[pin].mode = mode;
    const bool isAxis =
        board.sketch.hasJoystick && (pin == firstAnalogPin || pin == firstAnalogPin + 1);
    if (mode != Output && !isAxis && std::ranges::count(board.inputs, pin) == 0) {
        board.inputs.push_back(pin);
        wireButtons();
    }
}

int school_digital_read(int pin)
{
    clock::poll();
    return exists(pin) && isHigh(board.pins[pin]);
}

void school_digital_write(int pin, int level)
{
    if (exists(pin) && std::exchange(board.pins[pin].written, level != 0) != (level != 0))
        clock::noteEffect();
}

int school_analog_read(int pin)
{
    clock::poll();
    return analogLevel(pin < firstAnalogPin ? pin + firstAnalogPin : pin) << board.analogBits >> 10;
}

void school_analog_bits(int bits)
{
    board.analogBits = std::clamp(bits, 1, 16);
}

void school_attach(int pin, Action handler, int mode)
{
    if (!exists(pin))
        return;
    board.pins[pin].handler = handler;
    board.pins[pin].trigger = mode;
    board.hasInterrupts = std::ranges::any_of(board.pins, &Pin::handler);
}

void school_interrupts(bool enabled)
{
    board.interruptsEnabled = enabled;
    runInterrupts();
}

void school_tone(unsigned hertz, unsigned ms)
{
    const bool sounds = board.toneHertz > 0 && board.toneEnd > clock::millis();
    const clock::Millis end = ms == 0 ? clock::never : clock::millis() + ms;
    if (sounds ? hertz == board.toneHertz && end == board.toneEnd : hertz == 0)
        return;
    board.toneHertz = hertz;
    board.toneEnd = end;
    clock::emitTone(hertz, ms);
}

int school_random(int bound)
{
    clock::noteEffect();
    return int(board.random.below(bound < 0 ? 0U - bound : bound));
}

void school_seed(unsigned seed)
{
    board.random = Random(seed);
}

} // namespace snake_school
