#include "batchrun.h"

namespace snake {

std::optional<Diagnostic> runToEnd(Compiler &compiler, Sandbox &sandbox, const QString &board,
                                   const QString &source, const RunPlan &plan,
                                   const std::function<void(const Event &)> &report)
{
    const auto program = compiler.compile(board, source);
    if (!program) {
        if (report)
            report({0, program.error()});
        return program.error();
    }
    if (report && program->warning)
        report({0, Warning{*program->warning}});
    return runToEnd(sandbox, *program, plan, report);
}

std::optional<Diagnostic> runToEnd(Sandbox &sandbox, const Program &program, const RunPlan &plan,
                                   const std::function<void(const Event &)> &report)
{
    sandbox.start(program, plan.seed);
    for (const KeyChange &change : plan.keys)
        sandbox.press(change);

    while (sandbox.now() < plan.length) {
        for (const Event &event : sandbox.advance(plan.length)) {
            // An endless loop counts even if it is found out only after the end.
            const auto *diagnostic = event.as<Diagnostic>();
            if (report && (event.time <= plan.length || diagnostic))
                report(event);
            if (diagnostic)
                return *diagnostic;
        }
    }
    return std::nullopt;
}

} // namespace snake
