#pragma once

#include "childprocess.h"
#include "sketch/unit.h"

namespace snake::sketch {

/// The compiler's answer.
struct Build
{
    /// An ELF shared object; empty if the compiler refused the unit.
    QByteArray image;
    QString messages;
};

/// Runs g++, within limits. The diagnostic says why it gave no answer.
Result<Build, Diagnostic> build(const Unit &unit, const Cancelled &cancelled);

/// Differs between any two units that could give different images.
[[nodiscard]] QString fingerprint(const Unit &unit);

} // namespace snake::sketch
