#include "playfield/devices.h"

#include "playfield/arduinofield.h"
#include "playfield/microbitfield.h"
#include "playfield/windowfield.h"

#include <QCoreApplication>

namespace snake {

Playfield *makePlayfield(const QString &id)
{
    if (id == "arduino")
        return new ArduinoField;
    if (id == "browser")
        return new WindowField({.title = "snake.html",
                                .page = {560, 400},
                                .screen = {0, 0, 560, 400},
                                .snake = Qt::black,
                                .head = Qt::black});
    if (id == "terminal") {
        return new WindowField({.title = "$ node snake.js",
                                .page = {560, 440},
                                .screen = {10, 10, 540, 420},
                                .dark = true,
                                .cellAspect = 0.64,
                                .snake = {0x5c, 0xff, 0x6e},
                                .head = {0x5c, 0xff, 0x6e}});
    }
    if (id == "canvas") {
        return new WindowField({.title = "<canvas id=\"game\">",
                                .page = {400, 400},
                                .screen = {15, 15, 370, 370},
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
