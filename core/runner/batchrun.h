#pragma once

#include "sandbox.h"

#include <functional>

namespace snake {

/// All that decides a run, apart from its program.
struct RunPlan
{
    Millis length = 10'000;
    quint32 seed = 1;
    QList<KeyChange> keys;
};

/// Compiles a program and runs it as fast as it goes. Reports each event as it comes, and returns
/// the diagnostic that ended the run, if one did.
std::optional<Diagnostic> runToEnd(Compiler &compiler, Sandbox &sandbox, const QString &board,
                                   const QString &source, const RunPlan &plan,
                                   const std::function<void(const Event &)> &report = {});
/// The same for a program that is compiled.
std::optional<Diagnostic> runToEnd(Sandbox &sandbox, const Program &program, const RunPlan &plan,
                                   const std::function<void(const Event &)> &report);

} // namespace snake
