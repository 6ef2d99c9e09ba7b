#pragma once

#include "board.h"
#include "childprocess.h"
#include "diagnostic.h"
#include "result.h"

namespace snake {

/// Turns TypeScript into JavaScript. It checks the syntax, strictly, but no types.
class Esbuild
{
public:
    explicit Esbuild(Syntax syntax = Syntax::TypeScript);

    Result<QString, Diagnostic> transform(const QString &source, const Cancelled &cancelled);
    void warmUp() { m_spare.replenish(); }

private:
    SpareProcess m_spare;
};

} // namespace snake
