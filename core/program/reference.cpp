#include "reference.h"

#include <QCoreApplication>

namespace snake {

QString ReferenceEntry::explanation() const
{
    return QCoreApplication::translate("Reference", explanationSource);
}

const QList<ReferenceEntry> &referenceEntries()
{
    static const QList<ReferenceEntry> entries{
        {"basic.clearScreen", "()|", "()",
         QT_TRANSLATE_NOOP("Reference", "Switches all the LEDs off.")},
        {"basic.forever", "(function () {\n    |\n})", "(function)",
         QT_TRANSLATE_NOOP("Reference", "Calls a function again and again.")},
        {"basic.pause", "(|)", "(ms)",
         QT_TRANSLATE_NOOP("Reference", "Waits. 1000 milliseconds are one second.")},
        {"basic.showIcon", "(IconNames.|)", "(icon)",
         QT_TRANSLATE_NOOP("Reference", "Shows a picture, and waits a moment.")},
        {"basic.showNumber", "(|)", "(number)",
         QT_TRANSLATE_NOOP("Reference", "Shows a number on the LEDs.")},
        {"basic.showString", "(\"|\")", "(text)",
         QT_TRANSLATE_NOOP("Reference", "Scrolls a text across the LEDs.")},
        {"led.plot", "(|)", "(x, y)", QT_TRANSLATE_NOOP("Reference", "Switches one LED on.")},
        {"led.unplot", "(|)", "(x, y)", QT_TRANSLATE_NOOP("Reference", "Switches one LED off.")},
        {"led.toggle", "(|)", "(x, y)",
         QT_TRANSLATE_NOOP("Reference", "Switches an LED on if it is off, and off if it is on.")},
        {"led.point", "(|)", "(x, y)",
         QT_TRANSLATE_NOOP("Reference", "Tells whether an LED is on.")},
        {"led.plotBrightness", "(|)", "(x, y, brightness)",
         QT_TRANSLATE_NOOP("Reference", "Lights one LED, from 0 (off) to 255 (brightest).")},
        {"input.onButtonPressed", "(Button.|, function () {\n    \n})", "(button, function)",
         QT_TRANSLATE_NOOP("Reference", "Calls a function each time a button is pressed.")},
        {"input.buttonIsPressed", "(Button.|)", "(button)",
         QT_TRANSLATE_NOOP("Reference", "Tells whether a button is down right now.")},
        {"input.runningTime", "()|", "()",
         QT_TRANSLATE_NOOP("Reference", "The milliseconds since the program started.")},
        {"music.play", "(|, music.PlaybackMode.InBackground)", "(sound, mode)",
         QT_TRANSLATE_NOOP("Reference", "Plays a tone or a tune.")},
        {"music.tonePlayable", "(|)", "(note, ms)",
         QT_TRANSLATE_NOOP("Reference", "Makes a tone that can be played.")},
        {"music.builtInPlayableMelody", "(Melodies.|)", "(melody)",
         QT_TRANSLATE_NOOP("Reference", "Picks a ready-made tune that can be played.")},
        {"music.playTone", "(|)", "(note, ms)",
         QT_TRANSLATE_NOOP("Reference", "Plays one tone, and waits until it ends.")},
        {"music.stopAllSounds", "()|", "()",
         QT_TRANSLATE_NOOP("Reference", "Makes everything quiet.")},
        {"randint", "(|)", "(from, to)",
         QT_TRANSLATE_NOOP("Reference",
                           "A random whole number. It can also be the lowest or the highest.")},
        {"Math.abs", "(|)", "(number)",
         QT_TRANSLATE_NOOP("Reference", "A number without its minus sign.")},
        {"Math.max", "(|)", "(a, b)", QT_TRANSLATE_NOOP("Reference", "The bigger of two numbers.")},
        {"Math.min", "(|)", "(a, b)",
         QT_TRANSLATE_NOOP("Reference", "The smaller of two numbers.")},
        {"Math.round", "(|)", "(number)",
         QT_TRANSLATE_NOOP("Reference", "The nearest whole number.")},
        {"console.log", "(|)", "(value)",
         QT_TRANSLATE_NOOP("Reference", "Writes a value under the playfield.")},
        {"[].length", "|", "", QT_TRANSLATE_NOOP("Reference", "How many things are in the list.")},
        {"[].unshift", "(|)", "(value)",
         QT_TRANSLATE_NOOP("Reference", "Puts something at the front of the list.")},
        {"[].push", "(|)", "(value)",
         QT_TRANSLATE_NOOP("Reference", "Puts something at the end of the list.")},
        {"[].shift", "()|", "()",
         QT_TRANSLATE_NOOP("Reference", "Removes the first thing in the list.")},
        {"[].pop", "()|", "()",
         QT_TRANSLATE_NOOP("Reference", "Removes the last thing in the list.")},
        {"[].indexOf", "(|)", "(value)",
         QT_TRANSLATE_NOOP("Reference",
                           "Where something is in the list, or -1 if it is not there.")},
    };
    return entries;
}

} // namespace snake
