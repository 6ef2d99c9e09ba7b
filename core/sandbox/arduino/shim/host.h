// What a compiled sketch calls in the board's process. The files of this folder are joined and put
// before the sketch, since its compiler may open no file; so none of them includes another.

#ifndef SCHOOL_HOST_H
#define SCHOOL_HOST_H

namespace snake_school {

// A sketch is compiled for Linux on every system, and is called in Linux's way.
#ifdef _WIN32
#define SCHOOL_CALL __attribute__((sysv_abi))
#else
#define SCHOOL_CALL
#endif

using Action = SCHOOL_CALL void (*)();
/// Describes the variable at an address.
using Show = SCHOOL_CALL void (*)(const char *name, const void *address);

enum Button { Up, Down, Left, Right, Other };

/// What the sketch's text says is on its pins; -1 where it does not tell.
struct Wiring
{
    /// The pins of the four arrows: by assignment or names, by comments, and by what a press does.
    int namedPins[4];
    int commentedPins[4];
    int usedPins[4];
    int spacePin;
    /// The joystick's x and y.
    int axisPins[2];
    bool isReversed[2];
    bool hasJoystick;
    /// How a button reads whose resistor is outside the board.
    bool pressedIsHigh;
    /// A bit for each letter, from A up, that the sketch looks for only as a capital.
    unsigned capitals;
    /// A bit for each pin that has a knob on it, and no joystick.
    unsigned knobPins;
};

/// What a compiled sketch tells the board about itself.
struct Sketch
{
    Action setup;
    Action loop;
    Action showGlobals;
    /// Calls `school_global` for each variable that surely takes room on the real board.
    Action measureGlobals;
    Wiring wiring;
};

/// The settings of ArduinoGraphics. A colour is on or off.
struct Pen
{
    bool strokes, strokeColour, fills, fillColour, background, textColour;
    int fontWidth, fontHeight, scaleX, scaleY, textX, textY;
    unsigned scrollMs;
};

enum Scroll { NoScroll, ScrollLeft, ScrollRight, ScrollUp, ScrollDown };

extern "C" {
void school_step(int mark);
void school_enter();
void school_leave();
void school_local(const char *name, const void *address, Show show, int fromMark, int toMark);
/// The length is -1 for anything but an array.
void school_variable(const char *name, int length);
void school_global(const char *name, unsigned bytes, int mark);
void school_item();
void school_put(const char *text);
void school_put_number(double number);
void school_put_quoted(const char *text, int longest);

unsigned school_millis();
unsigned school_micros();
void school_delay(unsigned ms);
void school_delay_micros(unsigned time);
int school_random(int bound);
void school_seed(unsigned seed);

void school_pin_mode(int pin, int mode);
int school_digital_read(int pin);
void school_digital_write(int pin, int level);
int school_analog_read(int pin);
void school_analog_bits(int bits);
void school_attach(int pin, Action handler, int mode);
void school_interrupts(bool enabled);
void school_tone(unsigned hertz, unsigned ms);
void school_serial_open(bool open);
void school_serial_write(unsigned char byte);
int school_serial_available();
/// -1 if nothing has arrived.
int school_serial_read(bool takes);

void school_matrix_begin();
void school_matrix_frame(const unsigned *words);
void school_matrix_pixels(const unsigned char *cells, unsigned count);
void school_matrix_clear();
void school_sequence_load(const unsigned *words, unsigned frames);
void school_sequence_play(bool repeats);
void school_sequence_next();
void school_sequence_show(unsigned frame);
void school_sequence_pace(unsigned ms);
void school_sequence_callback(Action callback);
bool school_sequence_done();

void school_canvas_set(int x, int y, bool on);
void school_canvas_line(const Pen *pen, int x1, int y1, int x2, int y2);
void school_canvas_rect(const Pen *pen, int left, int top, int width, int height);
void school_canvas_ellipse(const Pen *pen, int x, int y, int width, int height);
void school_canvas_text(const Pen *pen, const char *text, int x, int y);
void school_canvas_scroll(const Pen *pen, const char *text, int direction);
/// Scrolls the text into a sequence's frames, and gives how many of them it has filled.
unsigned school_canvas_capture(const Pen *pen, const char *text, int direction, unsigned *words,
                               unsigned frames);
void school_canvas_show();
}

} // namespace snake_school

#endif
