#include "sketch/compilerrun.h"

#include "sketch/sketchcompiler.h"
#include "systemfiles.h"
#include "systemprocess.h"

namespace snake::sketch {
namespace {

constexpr char compilerName[] = "g++";
constexpr qsizetype longestMessages = 100'000;
constexpr int handoverMillis = 200;

bool ranOutOfSomething(const QString &messages)
{
    return !messages.contains(": error: ") && !messages.contains("undefined")
           && (messages.contains("memory") || messages.contains("signal")
               || messages.contains("limit") || messages.contains("internal compiler error"));
}

std::optional<Diagnostic> findBreakdown(const QString &messages)
{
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
    return std::nullopt;
}

} // namespace

CompilerRun::CompilerRun(const QString &options)
{
    const QString compiler = findProgram(compilerName, "compiler/bin");
    if (compiler.isEmpty()) {
        m_failure = Diagnostic{.problem = Problem::MissingTool, .subject = compilerName};
        return;
    }
    if (!m_folder.isValid()) {
        m_failure = Diagnostic{Problem::Crashed};
        return;
    }
    const QString runner = SketchCompiler::firstBoard().runner;
    ChildProcess &child =
        m_child.emplace(runner, QStringList{"compile", m_folder.path(), compiler}
                                    + (commonOptions + options + " -").split(' '));
    if (!child.started())
        m_failure = Diagnostic{.problem = Problem::MissingTool, .subject = runner};
}

CompilerRun::CompilerRun(const QString &options, const QByteArray &code) : CompilerRun(options)
{
    give(code);
}

bool CompilerRun::isWaiting()
{
    // A system may clear out old temporary folders.
    return m_child && !m_child->process().waitForFinished(0)
           && m_child->process().state() == QProcess::Running && QFile::exists(m_folder.path());
}

void CompilerRun::give(const QByteArray &code)
{
    if (m_failure || !m_child)
        return;
    QProcess &process = m_child->process();
    process.write(code);
    process.closeWriteChannel();
    // With no event loop, the code goes out only while we wait for this process.
    while (process.bytesToWrite() > 0 && process.waitForBytesWritten(handoverMillis)) {
    }
}

CompilerRun::~CompilerRun()
{
    if (!m_child || !m_folder.isValid())
        return;
    endWithItsChildren(m_child->process());
    // The folder is in use until the last of them has gone.
    deleteFolder(m_folder.path());
}

Result<CompilerRun::Answer, Diagnostic> CompilerRun::finish(const Cancelled &cancelled)
{
    if (m_failure || !m_child)
        return m_failure.value_or(Diagnostic{Problem::Crashed});
    if (const auto wait = m_child->waitForExit(cancelled); wait != ChildProcess::Wait::Done)
        return Diagnostic{wait == ChildProcess::Wait::TimedOut ? Problem::CompilerOutOfTime
                                                               : Problem::Inconclusive};
    QProcess &process = m_child->process();
    Answer answer{process.exitCode() == 0, process.readAllStandardOutput(),
                  QString::fromUtf8(process.readAllStandardError().left(longestMessages))};
    if (const auto breakdown = findBreakdown(answer.messages); breakdown && !answer.accepted)
        return *breakdown;
    return answer;
}

} // namespace snake::sketch
