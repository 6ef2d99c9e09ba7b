#define NUM_LEDS 96
#define loadSequence(frames) loadWrapper(frames, sizeof(frames))
#define renderBitmap(bitmap, rows, columns) loadPixels(&bitmap[0][0], rows *columns)

/// As in Arduino_LED_Matrix.h: the 12 x 8 LEDs.
class ArduinoLEDMatrix
#ifdef SCHOOL_GRAPHICS
    : public ArduinoGraphics
#endif
{
public:
    int begin()
    {
        snake_school::school_matrix_begin();
        return 1;
    }
    void loadFrame(const uint32_t words[3]) { snake_school::school_matrix_frame(words); }
    void loadPixels(uint8_t *cells, size_t count)
    {
        snake_school::school_matrix_pixels(cells, count);
    }
    void clear() { snake_school::school_matrix_clear(); }

    void loadWrapper(const uint32_t frames[][4], uint32_t bytes)
    {
        snake_school::school_sequence_load(frames[0], bytes / sizeof frames[0]);
    }
    void play(bool repeats = false) { snake_school::school_sequence_play(repeats); }
    void next() { snake_school::school_sequence_next(); }
    void renderFrame(uint8_t frame) { snake_school::school_sequence_show(frame); }
    void autoscroll(uint32_t ms) { snake_school::school_sequence_pace(ms); }
    void setCallback(voidFuncPtr callback) { snake_school::school_sequence_callback(callback); }
    bool sequenceDone() { return snake_school::school_sequence_done(); }
};
