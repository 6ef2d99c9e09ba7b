#pragma once

#include "board.h"
#include "childprocess.h"
#include "diagnostic.h"
#include "result.h"
#include "sketch/toolchain.h"

#include <optional>

namespace snake {

struct Program;

/// Turns an Arduino sketch into native code, through the system's C++ compiler.
class SketchCompiler
{
public:
    /// The program's script is an ELF shared object, in base 64.
    Result<Program, Diagnostic> compile(const QString &source, const Cancelled &cancelled,
                                        const Board &board = firstBoard());
    void warmUp() { m_toolchain.warmUp(); }
    /// What the real platform would refuse in a sketch that does not compile here, as far as that
    /// can be told.
    [[nodiscard]] static std::optional<Diagnostic> findRefusal(const QString &source,
                                                               const Cancelled &cancelled);

    /// The first board whose programs are sketches. Its runner also confines the compiler.
    [[nodiscard]] static const Board &firstBoard();
    /// A sketch that has a file in this folder needs no compiler.
    [[nodiscard]] static QString precompiledFolder();
    /// A hash of the sketch, the shim and the compiler's options; empty if it cannot be parsed.
    [[nodiscard]] static QString precompiledName(const QString &source);

private:
    sketch::Toolchain m_toolchain;
};

} // namespace snake
