#include "batchrun.h"
#include "cli/commands.h"
#include "textfile.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace snake {
namespace {

struct RunCommand
{
    Q_DECLARE_TR_FUNCTIONS(RunCommand)
};

constexpr int longestRunSeconds = 86'400;

Result<RunPlan> planFrom(const Invocation &invocation)
{
    bool valid = true;
    const double seconds =
        invocation.has("seconds") ? invocation.value("seconds").toDouble(&valid) : 10;
    if (!valid || !(seconds >= 0 && seconds <= longestRunSeconds)) {
        return Error{
            RunCommand::tr("%1 must be a number from 0 to %2, not “%3”.")
                .arg("--seconds", QString::number(longestRunSeconds), invocation.value("seconds"))};
    }
    const auto seed = invocation.seed();
    if (!seed)
        return seed.error();

    RunPlan plan{qRound64(seconds * 1000), *seed};
    static const QRegularExpression pattern(R"(^(\d{1,9}):(up|down|left|right|space|[a-z])$)");
    for (const QString &press : invocation.values("press")) {
        const QRegularExpressionMatch match = pattern.match(press.toLower());
        if (!match.hasMatch()) {
            return Error{RunCommand::tr("“%1” is not a key press. Write the time in milliseconds, "
                                        "a colon, and a letter or one of: %2")
                             .arg(press, "up, down, left, right, space")};
        }
        plan.keys << tap(match.captured(1).toLongLong(), match.captured(2));
    }
    return plan;
}

void printEvent(const Event &event, QStringList &shownRows)
{
    if (const auto *frame = event.as<Frame>()) {
        if (std::exchange(shownRows, frame->rows) != frame->rows)
            printJson({{"t", event.time}, {"frame", QJsonArray::fromStringList(frame->rows)}});
    } else if (const auto *tone = event.as<Tone>()) {
        if (tone->hertz > 0)
            printJson({{"t", event.time}, {"tone", tone->hertz}, {"ms", tone->ms}});
    } else if (const auto *printed = event.as<Printed>()) {
        printJson({{"t", event.time}, {"text", printed->text}});
    } else if (const auto *warning = event.as<Warning>()) {
        printAside(warning->diagnostic.fullMessage());
    } else if (const auto *fault = event.as<Diagnostic>()) {
        QList<QPair<QString, QJsonValue>> fields{{"t", event.time}, {"error", fault->id()}};
        if (fault->span.line > 0)
            fields += {{"line", fault->span.line}, {"column", fault->span.column}};
        printJson(fields << qMakePair("message", fault->message()));
    }
}

} // namespace

ExitStatus runCommand(const Invocation &invocation)
{
    const auto board = invocation.choice("board", boardIds());
    if (!board)
        return refuse(board.error());
    const auto plan = planFrom(invocation);
    if (!plan)
        return refuse(plan.error());

    QStringList shownRows;
    const auto source = readProgram(invocation.argument());
    if (!source && source.error().tooLarge) {
        printEvent({0, Diagnostic{Problem::TooLarge}}, shownRows);
        return Faulty;
    }
    if (!source)
        return refuse({source.error().message});

    Compiler compiler;
    Sandbox sandbox(*board);
    sandbox.warmUp();
    const auto fault = runToEnd(compiler, sandbox, *board, *source, *plan,
                                [&](const Event &event) { printEvent(event, shownRows); });
    if (fault && fault->problem == Problem::MissingTool)
        return refuse({fault->message()});
    return fault ? Faulty : Good;
}

} // namespace snake
