#include "sketch/sketchcompiler.h"

#include "compiler.h"

namespace snake {

Result<Program, Diagnostic> SketchCompiler::compile(const QString & /*source*/,
                                                    const Cancelled & /*cancelled*/)
{
    return Diagnostic{Problem::Unsupported, {}, "arduino"};
}

} // namespace snake
