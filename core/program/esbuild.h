#pragma once

#include "board.h"
#include "childprocess.h"
#include "diagnostic.h"
#include "result.h"

#include <optional>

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
    /// The last source that had no error, and its result. A check may compile one text twice.
    std::optional<std::pair<QString, QString>> m_last;
};

} // namespace snake
