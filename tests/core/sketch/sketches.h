#pragma once

#include "support.h"

namespace sketches {

using namespace snake;

inline QString fixture(const QString &name)
{
    return QString::fromUtf8(support::readBytes(SOURCE_DIR "/tests/core/sketch/" + name + ".ino"));
}

/// A sketch with a matrix and a serial port. `setup` begins on line 2.
inline QString withSetup(const QString &setup, const QString &rest = "void loop() {}")
{
    return "ArduinoLEDMatrix matrix; void setup() { Serial.begin(9600); matrix.begin();\n" + setup
           + "\n}\n" + rest
           + "\n#include \"ArduinoGraphics.h\"\n#include \"Arduino_LED_Matrix.h\"\n";
}

inline support::Recording play(const QString &source, const RunPlan &plan = {})
{
    Compiler compiler;
    Sandbox sandbox("arduino");
    support::Recording recording;
    recording.fault = runToEnd(compiler, sandbox, "arduino", source, plan,
                               [&](const Event &event) { recording.events << event; });
    return recording;
}

/// As "x,y x,y", row by row.
inline QString litCells(const QString &frame)
{
    QStringList cells;
    const QString flat = QString(frame).remove('/');
    for (int i = 0; i < flat.size(); ++i) {
        if (flat[i] == '#')
            cells << QString("%1,%2").arg(i % 12).arg(i / 12);
    }
    return cells.join(' ');
}

} // namespace sketches
