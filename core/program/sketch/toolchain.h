#pragma once

#include "sketch/compilerrun.h"
#include "sketch/unit.h"

namespace snake::sketch {

/// The compiler's answer.
struct Build
{
    /// An ELF shared object; empty if the compiler refused the unit.
    QByteArray image;
    QString messages;
};

/// Runs g++, within limits. Calls block; use it from one thread.
class Toolchain
{
public:
    /// The diagnostic says why it gave no answer.
    Result<Build, Diagnostic> build(const Unit &unit, const Cancelled &cancelled);
    /// Starts the compiler's programs for the next unit that counts no branches, as most do not.
    void warmUp();

private:
    std::unique_ptr<CompilerRun> runFor(const Unit &unit);

    std::unique_ptr<CompilerRun> m_spare;
};

/// For a single unit.
Result<Build, Diagnostic> build(const Unit &unit, const Cancelled &cancelled);

/// Differs between any two units that could give different images.
[[nodiscard]] QString fingerprint(const Unit &unit);

} // namespace snake::sketch
