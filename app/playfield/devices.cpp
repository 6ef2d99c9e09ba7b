#include "playfield/devices.h"

#include "playfield/arduinofield.h"
#include "playfield/microbitfield.h"
#include "playfield/pagefield.h"
#include "playfield/terminalfield.h"

#include <QCoreApplication>

namespace snake {

Playfield *makePlayfield(const QString &id)
{
    if (id == "arduino")
        return new ArduinoField;
    if (id == "browser")
        return new PageField({.title = "snake.html",
                              .page = {560, 450},
                              .screen = {0, 0, 560, 448},
                              .grid = {70, 50},
                              .snake = Qt::black,
                              .head = Qt::black});
    if (id == "terminal")
        return new TerminalField;
    if (id == "canvas") {
        return new PageField({.title = "<canvas id=\"game\">",
                              .page = {390, 416},
                              .screen = {12, 12, 366, 397},
                              .grid = {10, 10},
                              .snake = {0x12, 0x3d, 0x5c},
                              .head = {0x0b, 0x7a, 0x3b}});
    }
    return new MicrobitField;
}

QString deviceName(const QString &id)
{
    if (id == "browser")
        return QCoreApplication::translate("Devices", "Web page");
    if (id == "terminal")
        return QCoreApplication::translate("Devices", "Terminal");
    if (id == "canvas") //: The drawing area of a web page, the HTML element <canvas>.
        return QCoreApplication::translate("Devices", "Canvas");
    return id == "arduino" ? "Arduino" : "micro:bit";
}

} // namespace snake
