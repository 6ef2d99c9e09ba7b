#pragma once

#include "support.h"
#include "verdict.h"

namespace support {

/// A two-cell snake for the micro:bit's rules, with each `old` replaced by the text after it.
/// It sets off at once, turns on A and B, and knows no walls.
struct SmallSnake
{
    explicit SmallSnake(const QStringList &edits = {}, const QString &board = "microbit")
        : sandbox(board)
    {
        QString source = "let xs = [2, 2]; let ys = [2, 3]; let way = 0\n"
                         "input.onButtonPressed(Button.A, () => { way = (way + 3) % 4 })\n"
                         "input.onButtonPressed(Button.B, () => { way = (way + 1) % 4 })\n"
                         "function draw() {\n"
                         "    basic.clearScreen()\n"
                         "    for (let i = 0; i < xs.length; i++) led.plot(xs[i], ys[i])\n"
                         "}\n"
                         "function move() {\n"
                         "    xs.unshift(xs[0] + [0, 1, 0, -1][way]); xs.pop()\n"
                         "    ys.unshift(ys[0] + [-1, 0, 1, 0][way]); ys.pop()\n"
                         "}\n"
                         "while (true) { draw(); basic.pause(500); move() }\n";
        for (qsizetype i = 0; i < edits.size(); i += 2)
            source.replace(edits[i], edits[i + 1]);
        const auto compiled = compiler.compile(board, source);
        if (!compiled)
            qFatal("%s", qPrintable(compiled.error().fullMessage()));
        program = *compiled;
    }

    Compiler compiler;
    Sandbox sandbox;
    Program program;
};

/// What `attempt` throws; a `ProgramFault` with no replay if it throws nothing.
inline Failure failureOf(const std::function<void()> &attempt)
{
    try {
        attempt();
    } catch (const Failure &failure) {
        return failure;
    }
    return {};
}

} // namespace support
