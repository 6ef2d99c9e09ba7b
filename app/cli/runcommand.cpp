#include "batchrun.h"
#include "cli/commands.h"
#include "gather.h"
#include "senses.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace snake {
namespace {

constexpr int longestRunSeconds = 86'400;

Result<RunPlan> planFrom(const Invocation &invocation, const Board &board)
{
    bool valid = true;
    const double seconds =
        invocation.has("seconds") ? invocation.value("seconds").toDouble(&valid) : 10;
    if (!valid || !(seconds >= 0 && seconds <= longestRunSeconds)) {
        return Error{
            CommandLine::tr("%1 must be a number from 0 to %2, not “%3”.")
                .arg("--seconds", QString::number(longestRunSeconds), invocation.value("seconds"))};
    }
    const auto seed = invocation.seed();
    if (!seed)
        return seed.error();

    RunPlan plan{qRound64(seconds * 1000), *seed};
    static const QRegularExpression pattern(
        R"(^(\d{1,9}):(up|down|left|right|space|enter|escape|backspace|ctrl-c|[a-z0-9]|[a-z][a-z0-9-]*=.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &press : invocation.values("press")) {
        const QRegularExpressionMatch match = pattern.match(press);
        if (!match.hasMatch()) {
            return Error{
                CommandLine::tr("“%1” is not a key press. Write the time in milliseconds, "
                                "a colon, and a letter or one of: %2")
                    .arg(press,
                         "up, down, left, right, space, enter, escape, backspace, ctrl-c, 0-9")};
        }
        QString key = match.captured(2);
        const QString name = key.section('=', 0, 0);
        key.replace(0, name.size(), name.toLower());
        if (const std::optional<Error> error = checkSetting(key, board))
            return *error;
        plan.keys << tap(match.captured(1).toLongLong(), key);
    }
    return plan;
}

void printFrame(Millis time, const Frame &frame, const Board &board)
{
    QList<QPair<QString, QJsonValue>> fields{{"t", time},
                                             {"frame", QJsonArray::fromStringList(frame.rows)}};
    QJsonObject colours;
    for (const auto &[letter, colour] : frame.colours.asKeyValueRange())
        colours[letter] = colour;
    if (!board.hasLeds)
        fields.append({"colors", colours});
    printJson(fields);
}

void printEvent(const Event &event, const Board &board, const QString &source, Frame &shown)
{
    if (const auto *frame = event.as<Frame>()) {
        if (shown.rows != frame->rows || shown.colours != frame->colours)
            printFrame(event.time, shown = *frame, board);
    } else if (const auto *tone = event.as<Tone>()) {
        if (tone->hertz > 0)
            printJson({{"t", event.time}, {"tone", tone->hertz}, {"ms", tone->ms}});
    } else if (const auto *sound = event.as<Sound>()) {
        if (!sound->name.isEmpty())
            printJson({{"t", event.time},
                       {"sound", sound->name},
                       {"from", sound->from},
                       {"volume", sound->volume},
                       {"loops", sound->loops}});
    } else if (const auto *prompt = event.as<Prompt>()) {
        if (prompt->isOpen)
            printJson({{"t", event.time}, {"prompt", prompt->question}});
    } else if (const auto *printed = event.as<Printed>()) {
        printJson({{"t", event.time}, {"text", printed->text}});
    } else if (const Diagnostic *fault = event.fault()) {
        QList<QPair<QString, QJsonValue>> fields{{"t", event.time}, {"error", fault->id()}};
        const FileLine origin = originOfLine(source, fault->span.line);
        if (!origin.file.isEmpty())
            fields.append({"file", origin.file});
        if (origin.line > 0)
            fields += {{"line", origin.line}, {"column", fault->span.column}};
        printJson(fields << qMakePair("message", fault->message()));
    } else if (const auto *warning = event.as<Warning>()) {
        printAside(messageAtOrigin(source, warning->diagnostic));
    }
}

std::optional<Diagnostic> runFiles(const Board &board, const ProgramFiles &files,
                                   const RunPlan &plan,
                                   const std::function<void(const Event &)> &report)
{
    Sandbox sandbox(board);
    sandbox.warmUp();
    auto program = Compiler().compile(board, files.source);
    if (!program) {
        report({0, program.error()});
        return program.error();
    }
    if (program->warning)
        report({0, Warning{*program->warning}});
    program->assets = files.assets;
    program->answers = std::ranges::count_if(plan.keys, [](const KeyChange &change) {
        return change.down && (change.key.startsWith("answer=") || change.key == "cancel=");
    });
    return runToEnd(sandbox, *program, plan, report);
}

} // namespace

ExitStatus runCommand(const Invocation &invocation)
{
    const auto board = invocation.board();
    if (!board)
        return refuse(board.error());
    const auto plan = planFrom(invocation, *board);
    if (!plan)
        return refuse(plan.error());

    Frame shown;
    const auto files = gatherProgram(*board, invocation.argument());
    if (!files && files.error().tooLarge) {
        printEvent({0, Diagnostic{Problem::TooLarge}}, *board, {}, shown);
        return Faulty;
    }
    if (!files)
        return refuse({files.error().message});

    const std::optional<Diagnostic> fault =
        runFiles(*board, *files, *plan,
                 [&](const Event &event) { printEvent(event, *board, files->source, shown); });
    if (fault && fault->problem == Problem::MissingTool)
        return refuse({fault->message()});
    return fault ? Faulty : Good;
}

} // namespace snake
