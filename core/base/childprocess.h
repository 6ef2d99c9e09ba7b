#pragma once

#include <QProcess>

#include <functional>
#include <memory>

namespace snake {

/// Asked now and then during slow work; true gives the work up. Empty means never.
using Cancelled = std::function<bool()>;

/// The path of a program that came with this one, in `folder` beside our own executable, or else of
/// one on the search path. Empty if there is neither.
[[nodiscard]] QString findProgram(const QString &name, const QString &folder = ".");

/// A helper program that is talked to with blocking calls, from the thread that created it.
/// It is killed with this object.
class ChildProcess
{
public:
    enum class Wait { Done, Died, TimedOut, Cancelled };

    /// Finds it by `findProgram`.
    ChildProcess(const QString &program, const QStringList &arguments);
    ~ChildProcess();
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

    [[nodiscard]] bool started();
    QProcess &process() { return m_process; }
    /// For a sandbox that has started, before anything is written to it.
    void talkQuickly();
    /// Where its lines are written and read.
    QIODevice &channel() { return m_quickChannel ? *m_quickChannel : m_process; }

    /// The time limit is only a backstop: no verdict on a program depends on it.
    [[nodiscard]] Wait waitForLine(const Cancelled &cancelled, int backstops = 1);
    [[nodiscard]] Wait waitForExit(const Cancelled &cancelled);

private:
    QProcess m_process;
    std::unique_ptr<QIODevice> m_quickChannel;
};

/// Keeps one process started in advance, so that taking one costs no start-up time.
class SpareProcess
{
public:
    SpareProcess(QString program, QStringList arguments);

    [[nodiscard]] std::unique_ptr<ChildProcess> take();
    /// Starts the next spare. Call when nobody is waiting for a result.
    void replenish();

private:
    QString m_program;
    QStringList m_arguments;
    std::unique_ptr<ChildProcess> m_spare;
};

} // namespace snake
