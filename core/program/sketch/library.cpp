#include "sketch/library.h"

#include "sketch/cpptokens.h"

#include <QFile>
#include <QRegularExpression>

namespace snake::sketch {
namespace {

constexpr char matrixHeader[] = "Arduino_LED_Matrix.h";
constexpr char graphicsHeader[] = "ArduinoGraphics.h";

QString shimFile(const QString &name)
{
    QFile file(":/shim/" + name + ".h");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Functions, macros, classes and constants; parameters and locals are none of these.
QStringList publicNamesIn(const QString &file)
{
    const QString text = shimFile(file);
    QStringList names;
    for (const Token &token : cppTokens(text)) {
        const QString name = token.in(text).toString();
        if (token.kind == Token::Name && name.size() > 1 && !name.startsWith("m_")
            && !name.startsWith('_') && !name.contains("school", Qt::CaseInsensitive)
            && (name[0].isUpper() || name.endsWith("_t") || text[token.end()] == '('))
            names << name;
    }
    return names;
}

} // namespace

const QStringList &knownHeaders()
{
    static const QStringList headers =
        QString("Arduino.h avr/pgmspace.h cctype climits cmath cstddef cstdint cstdio cstdlib "
                "cstring ctype.h initializer_list inttypes.h limits.h math.h stdarg.h stdbool.h "
                "stddef.h stdint.h stdio.h stdlib.h string.h")
            .split(' ')
        << matrixHeader << graphicsHeader;
    return headers;
}

QString shimFor(const QStringList &headers)
{
    QStringList files{"host", "libc", "core", "string", "print"};
    if (headers.contains(graphicsHeader))
        files << "graphics";
    if (headers.contains(matrixHeader))
        files << "matrix";
    QString shim;
    for (const QString &file : files << "marks")
        shim += shimFile(file);
    return shim;
}

const QStringList &libraryNames()
{
    static const QStringList names = [] {
        QStringList all = QString("bool boolean break byte case char class const continue double "
                                  "else enum false float for if int long return short static "
                                  "struct switch true unsigned void while")
                              .split(' ');
        for (const char *file : {"core", "print", "matrix", "graphics", "string", "libc"})
            all << publicNamesIn(file);
        all.removeDuplicates();
        return all;
    }();
    return names;
}

QString headerDeclaring(const QString &name)
{
    static const QRegularExpression graphics(
        "^(Font_4x6|Font_5x7|NO_SCROLL|SCROLL_(LEFT|RIGHT|UP|DOWN)|(begin|end)(Draw|Text)|"
        "text(Font|ScrollSpeed|Size)?|stroke|noStroke|noFill)$");
    if (name == "ArduinoLEDMatrix")
        return matrixHeader;
    return graphics.match(name).hasMatch() ? graphicsHeader : "";
}

bool isLacking(const QString &name)
{
    static const QRegularExpression lacking(
        "^(analog(Write|WriteResolution|Reference)|AR_[A-Z0-9_]+|pulseIn(Long)?|shift(In|Out)|"
        "Serial[123]|SerialUSB|Wire1?|SPI|EEPROM|Keyboard|Mouse|FspTimer|NVIC_\\w+|R_[A-Z0-9]{3,}|"
        "LEDMATRIX_\\w+|SDA|SCL|MOSI|MISO|SCK|DAC|PIN_(A[0-5]|LED)|makeWord|Printable|Image|"
        "is(Ascii|Control|Graph|HexadecimalDigit|Printable|Punct)|is(xdigit|punct|print|cntrl)|"
        "pgm_read_\\w+|\\w+_P|f?printf|puts|putchar|s?scanf|qsort|bsearch|assert|abort|"
        "str(dup|toul|tol|tod|tof|tok_r|c?spn|lcpy|lcat|nlen|ncasecmp|upr|lwr|pbrk)|memchr|"
        "a?(sin|cos|tan)hf?|exp2|modf|ldexp|frexp|rint|copysign|u?int_(fast|least)\\d+_t)$");
    return lacking.match(name).hasMatch();
}

bool isLackingMember(const QString &owner, const QString &member)
{
    static const QRegularExpression serial(
        "^(availableForWrite|find|findUntil|getTimeout|readBytes|readBytesUntil)$");
    static const QRegularExpression matrix(
        "^(on|off|end|image|bitmap|flush|endTextAnimation|loadPixelsToBuffer|"
        "loadTextAnimationSequence)$");
    return (owner == "HardwareSerial" && serial.match(member).hasMatch())
           || (owner == "ArduinoLEDMatrix" && matrix.match(member).hasMatch());
}

} // namespace snake::sketch
