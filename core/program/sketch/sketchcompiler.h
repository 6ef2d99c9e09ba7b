#pragma once

#include "childprocess.h"
#include "diagnostic.h"
#include "result.h"

namespace snake {

struct Program;

/// Turns an Arduino sketch into native code, through the system's C++ compiler.
class SketchCompiler
{
public:
    Result<Program, Diagnostic> compile(const QString &source, const Cancelled &cancelled);
    void warmUp() {}
};

} // namespace snake
