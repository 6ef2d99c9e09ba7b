#include "cli/commands.h"
#include "referee.h"

#include <QJsonArray>

namespace snake {
namespace {

QString failureText(const Verdict &verdict)
{
    if (!verdict.failure)
        return {};
    return verdict.failure->message()
           + (verdict.warning ? ' ' + verdict.warning->fullMessage() : QString());
}

void printVerdictAsJson(const Verdict &verdict)
{
    QJsonArray checks;
    for (const QString &id : verdict.passedChecks)
        checks << QJsonObject{
            {"id", id}, {"passed", true}, {"message", CommandLine::tr("Passed.")}};
    if (!verdict.passed())
        checks << QJsonObject{
            {"id", verdict.failedCheck}, {"passed", false}, {"message", failureText(verdict)}};
    printJson({{"passed", verdict.passed()}, {"checks", checks}});
}

} // namespace

ExitStatus checkCommand(const Invocation &invocation)
{
    const auto chosen = invocation.chosenStep();
    if (!chosen)
        return refuse(chosen.error());
    const auto source = readProgram(invocation.argument());
    if (!source && !source.error().tooLarge)
        return refuse({source.error().message});

    Referee referee(chosen->course);
    referee.warmUp();
    const Verdict verdict =
        source ? referee.judge(*source, chosen->step)
               : Verdict{.failedCheck = "runs",
                         .failure = Failure{.diagnostic = Diagnostic{Problem::TooLarge}}};
    if (verdict.lacksTool())
        return refuse({failureText(verdict)});

    if (invocation.has("json")) {
        printVerdictAsJson(verdict);
    } else {
        for (const QString &id : verdict.passedChecks)
            print("✓ " + id + '\n');
        print((verdict.passed() ? CommandLine::tr("Passed.")
                                : "✗ " + verdict.failedCheck + ": " + failureText(verdict))
              + '\n');
    }
    return verdict.passed() ? Good : Faulty;
}

} // namespace snake
