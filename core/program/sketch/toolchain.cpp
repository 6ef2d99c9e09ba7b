#include "sketch/toolchain.h"

#include "sketch/sketchcompiler.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace snake::sketch {
namespace {

constexpr char compilerName[] = "g++";
constexpr qint64 largestImage = 4 * 1024 * 1024;
constexpr qsizetype longestMessages = 100'000;

QStringList optionsFor(const Unit &unit)
{
    const QString options =
        // The board's language.
        "-x c++ -std=gnu++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-use-cxa-atexit "
        "-fsigned-char -fwrapv -ftrivial-auto-var-init=zero -O0 "
        // No other file can be read.
        "-nostdinc -fmax-include-depth=1 -fno-ident "
        // Checks that core/sandbox/arduino/checks.cpp answers.
        "-fsanitize=bounds-strict,integer-divide-by-zero,return,kernel-address "
        "-fasan-shadow-offset=0x100000000 --param=asan-stack=1 --param=asan-globals=1 "
        "--param=asan-instrumentation-with-call-threshold=0 -fstack-clash-protection "
        // What core/sandbox/arduino/linux/image.cpp can load.
        "-shared -fPIC -fno-plt -nostdlib -fno-stack-protector -fno-asynchronous-unwind-tables "
        "-fvisibility-inlines-hidden -pipe -s "
        "-Wl,-Bsymbolic,-z,noseparate-code,-z,norelro,--build-id=none,--entry=school_sketch "
        // What compilererrors.cpp can read.
        "-w -fmax-errors=1 -fdiagnostics-plain-output -fdiagnostics-column-unit=byte "
        "-ftrack-macro-expansion=0";
    return (unit.countsBranches ? options + " -fsanitize-coverage=trace-pc" : options).split(' ');
}

bool ranOutOfSomething(const QString &messages)
{
    return !messages.contains(": error: ") && !messages.contains("undefined")
           && (messages.contains("memory") || messages.contains("signal")
               || messages.contains("limit") || messages.contains("internal compiler error"));
}

} // namespace

Result<Build, Diagnostic> build(const Unit &unit, const Cancelled &cancelled)
{
    const QString compiler = QStandardPaths::findExecutable(compilerName);
    if (compiler.isEmpty())
        return Diagnostic{.problem = Problem::MissingTool, .subject = compilerName};
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Diagnostic{Problem::Crashed};

    const QString runner = SketchCompiler::firstBoard().runner;
    ChildProcess child(runner, QStringList{"compile", folder.path(), compiler} + optionsFor(unit)
                                   + QStringList{"-", "-o", "image"});
    if (!child.started())
        return Diagnostic{.problem = Problem::MissingTool, .subject = runner};
    // Killing it outright would leave the compiler running.
    const auto stop = qScopeGuard([&] {
        child.process().terminate();
        child.process().waitForFinished();
    });
    child.process().write(unit.code);
    child.process().closeWriteChannel();
    if (const auto wait = child.waitForExit(cancelled); wait != ChildProcess::Wait::Done)
        return Diagnostic{wait == ChildProcess::Wait::TimedOut ? Problem::CompilerOutOfTime
                                                               : Problem::Inconclusive};

    const QString messages =
        QString::fromUtf8(child.process().readAllStandardError().left(longestMessages));
    QFile image(folder.filePath("image"));
    if (child.process().exitCode() == 0 && image.open(QIODevice::ReadOnly)) {
        if (image.size() > largestImage)
            return Diagnostic{Problem::SketchTooLarge};
        return Build{image.readAll()};
    }
    if (messages.contains("CPU time"))
        return Diagnostic{Problem::CompilerOutOfTime};
    if (messages.contains("relocation truncated"))
        return Diagnostic{Problem::SketchTooLarge};
    if (ranOutOfSomething(messages))
        return Diagnostic{messages.contains("File size") ? Problem::SketchTooLarge
                                                         : Problem::CompilerOutOfMemory};
    // It is missing a part, or too old for the options.
    if (messages.isEmpty() || messages.startsWith(compilerName))
        return Diagnostic{.problem = Problem::MissingTool, .subject = compilerName};
    return Build{.messages = messages};
}

QString fingerprint(const Unit &unit)
{
    const QByteArray all = optionsFor(unit).join(' ').toUtf8() + unit.code;
    return QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex();
}

} // namespace snake::sketch
