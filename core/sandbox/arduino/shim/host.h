// What a compiled sketch calls in the board's process. The files of this folder are joined and put
// before the sketch, since its compiler may open no file; so none of them includes another.

#ifndef SCHOOL_HOST_H
#define SCHOOL_HOST_H

namespace snake_school {

using Action = void (*)();
/// Describes the variable at an address.
using Show = void (*)(const char *name, const void *address);

enum Button { Up, Down, Left, Right, Other };

/// What a compiled sketch tells the board about itself.
struct Sketch
{
    Action setup;
    Action loop;
    Action showGlobals;
    /// The pin of each `Button` if the sketch's names tell it, or else -1.
    int namedPins[4];
    bool hasJoystick;
    /// How a button reads whose resistor is outside the board.
    bool pressedIsHigh;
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
void school_serial_poll();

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
void school_canvas_show();
}

} // namespace snake_school

#endif
