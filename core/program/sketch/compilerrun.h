#pragma once

#include "childprocess.h"
#include "diagnostic.h"
#include "result.h"

#include <QTemporaryDir>

#include <optional>

namespace snake::sketch {

/// One run of g++ over some C++ of the board's kind, within limits and in a folder of its own. It
/// works as soon as it has the code, and ends with this object.
class CompilerRun
{
public:
    /// What it has written.
    struct Answer
    {
        bool accepted = false;
        QByteArray output;
        QString messages;
    };

    /// Starts the compiler's programs, which then wait for `give`.
    explicit CompilerRun(const QString &options);
    CompilerRun(const QString &options, const QByteArray &code);
    ~CompilerRun();
    CompilerRun(const CompilerRun &) = delete;
    CompilerRun &operator=(const CompilerRun &) = delete;

    /// Whether a run that has no code yet can still take it.
    [[nodiscard]] bool isWaiting();
    void give(const QByteArray &code);
    /// Waits for it. The diagnostic says why it gave no answer.
    [[nodiscard]] Result<Answer, Diagnostic> finish(const Cancelled &cancelled);
    [[nodiscard]] QString filePath(const QString &name) const { return m_folder.filePath(name); }

    /// The board's language, and messages that compilererrors.cpp can read.
    static constexpr char commonOptions[] =
        "-x c++ -std=gnu++17 -fno-exceptions -fno-rtti -fsigned-char "
        "-w -fdiagnostics-plain-output -fdiagnostics-column-unit=byte -ftrack-macro-expansion=0 ";
    /// For anything that a pupil has written: no other file can be read.
    static constexpr char noFiles[] = "-nostdinc -fmax-include-depth=1 ";

private:
    QTemporaryDir m_folder;
    std::optional<ChildProcess> m_child;
    std::optional<Diagnostic> m_failure;
};

} // namespace snake::sketch
