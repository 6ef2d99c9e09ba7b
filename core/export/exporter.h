#pragma once

#include "childprocess.h"
#include "diagnostic.h"
#include "exportfiles.h"

namespace snake {

struct ExportFailure
{
    QString message;
    /// Otherwise a tool is missing or has failed.
    bool isProgramsFault = true;
};

/// The files that run a program on the real platform. Blocks, for some seconds on `microbit`.
///
/// A call that only our board lacks is no obstacle, since the real platform has it.
Result<ExportFiles, ExportFailure> exportProgram(const QString &board, const QString &source,
                                                 const Cancelled &cancelled = {});

} // namespace snake
