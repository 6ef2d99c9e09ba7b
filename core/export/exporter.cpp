#include "exporter.h"

#include "compiler.h"
#include "makecode.h"
#include "webfolders.h"

namespace snake {
namespace {

ExportFailure failureOf(const Diagnostic &diagnostic)
{
    const bool hasNoVerdict = diagnostic.problem == Problem::MissingTool
                              || diagnostic.problem == Problem::Inconclusive
                              || diagnostic.problem == Problem::Crashed;
    return {diagnostic.fullMessage(), !hasNoVerdict};
}

std::optional<Diagnostic> findObstacle(const QString &board, const QString &source,
                                       const Cancelled &cancelled)
{
    const auto program = Compiler().compile(board, source, cancelled);
    if (program || program.error().problem == Problem::Unsupported)
        return std::nullopt;
    // The Arduino IDE brings its own compiler.
    if (board == "arduino" && program.error().problem == Problem::MissingTool)
        return std::nullopt;
    return program.error();
}

Result<ExportFiles, ExportFailure> hexFile(const QString &source, const Cancelled &cancelled)
{
    const auto outcome = MakeCode().build(source, cancelled);
    if (!outcome)
        return failureOf(outcome.error());
    if (outcome->refusal)
        return ExportFailure{outcome->refusal->fullMessage()};
    return ExportFiles{{"snake.hex", outcome->hex}};
}

ExportFiles terminalFolder(const QString &source)
{
    return {{"snake.js", source.toUtf8()}, {"package.json", R"({
  "name": "snake",
  "version": "1.0.0",
  "private": true,
  "scripts": {
    "start": "node snake.js"
  },
  "dependencies": {
    "ansi": "0.3.1",
    "keypress": "0.2.1"
  }
}
)"}};
}

} // namespace

Result<ExportFiles, ExportFailure> exportProgram(const QString &board, const QString &source,
                                                 const Cancelled &cancelled)
{
    if (const std::optional<Diagnostic> obstacle = findObstacle(board, source, cancelled))
        return failureOf(*obstacle);
    if (board == "arduino") // The IDE wants a sketch in a folder of the same name.
        return ExportFiles{{"snake/snake.ino", source.toUtf8()}};
    if (board == "terminal")
        return terminalFolder(source);
    if (board == "canvas")
        return canvasFolder(source);
    if (board == "browser")
        return browserFolder(source);
    return hexFile(source, cancelled);
}

} // namespace snake
