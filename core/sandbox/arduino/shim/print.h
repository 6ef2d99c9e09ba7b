#define DEC 10
#define HEX 16
#define OCT 8
#define BIN 2

/// Turns values into characters, for the serial port and the matrix.
class Print
{
public:
    virtual size_t write(uint8_t byte) = 0;
    size_t write(const uint8_t *bytes, size_t count)
    {
        for (size_t i = 0; i < count; ++i)
            write(bytes[i]);
        return count;
    }
    size_t write(const char *text, size_t count) { return write((const uint8_t *)text, count); }
    size_t write(const char *text) { return write(text, strlen(text)); }
    size_t write(int byte) { return write(uint8_t(byte)); }
    size_t write(unsigned byte) { return write(uint8_t(byte)); }

    size_t print(const char *text) { return write(text); }
    size_t print(const __FlashStringHelper *text) { return write((const char *)text); }
    size_t print(const String &text) { return write(text.c_str()); }
    size_t print(char character) { return write(uint8_t(character)); }
    size_t print(int number, int base = DEC)
    {
        return base == DEC ? print(0LL + number) : print(unsigned(number), base);
    }
    size_t print(unsigned number, int base = DEC) { return print(0ULL + number, base); }
    size_t print(long number, int base = DEC) { return print(0LL + number, base); }
    size_t print(unsigned long number, int base = DEC) { return print(0ULL + number, base); }
    size_t print(long long number, int base = DEC)
    {
        if (number >= 0 || base != DEC)
            return print(0ULL + number, base);
        write(uint8_t('-'));
        return 1 + print(0ULL - number);
    }
    size_t print(unsigned long long number, int base = DEC)
    {
        char digits[66];
        for (char *digit = ulltoa(number, digits, base); *digit; ++digit)
            *digit = toupper(*digit);
        return write(digits);
    }
    size_t print(double number, int decimals = 2)
    {
        char digits[48];
        snprintf(digits, sizeof digits, "%.*f", decimals, number);
        return write(isnan(number)             ? "nan"
                     : isinf(number)           ? "inf"
                     : fabs(number) > UINT_MAX ? "ovf"
                                               : digits);
    }

    size_t println() { return write("\r\n"); }
    template <typename T>
    auto println(const T &value) -> decltype(print(value))
    {
        const size_t count = print(value);
        return count + println();
    }
    template <typename T>
    auto println(T value, int format) -> decltype(print(value, format))
    {
        const size_t count = print(value, format);
        return count + println();
    }
};

/// The reading half of the serial port. Nothing ever arrives on it.
class Stream : public Print
{
public:
    int available()
    {
        snake_school::school_serial_poll();
        return 0;
    }
    int read() { return available() - 1; }
    int peek() { return read(); }
    void flush() {}
    void setTimeout(unsigned ms) { m_timeout = ms; }
    String readString()
    {
        delay(m_timeout);
        return "";
    }
    String readStringUntil(char) { return readString(); }
    int parseInt() { return readString().toInt(); }
    float parseFloat() { return parseInt(); }

private:
    unsigned m_timeout = 1000;
};

/// The serial port.
class HardwareSerial : public Stream
{
public:
    void begin(unsigned) { snake_school::school_serial_open(true); }
    void end() { snake_school::school_serial_open(false); }
    operator bool() const { return true; }

    using Print::write;
    size_t write(uint8_t byte) override
    {
        snake_school::school_serial_write(byte);
        return 1;
    }
};

inline HardwareSerial Serial;
