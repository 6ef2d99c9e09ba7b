#include "childprocess.h"

#include "systemprocess.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace snake {
namespace {

constexpr int sliceMs = 10;
/// An answer that comes this soon is awaited even if cancelled, which keeps the child usable.
constexpr int patientSlices = 3;
/// Counted in slices, not by the clock, so that closing a laptop's lid uses none of it.
constexpr int backstopSlices = 15'000 / sliceMs;
constexpr qint64 longestLine = 64 * 1024 * 1024;

} // namespace

QString findProgram(const QString &name, const QString &folder)
{
    const QString own = QStandardPaths::findExecutable(
        name, {QCoreApplication::applicationDirPath() + '/' + folder});
    return own.isEmpty() ? QStandardPaths::findExecutable(name) : own;
}

ChildProcess::ChildProcess(const QString &program, const QStringList &arguments)
{
    inheritNoFiles(m_process);
    m_process.start(findProgram(program), arguments);
}

ChildProcess::~ChildProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool ChildProcess::started()
{
    return m_process.state() == QProcess::Running || m_process.waitForStarted();
}

void ChildProcess::talkQuickly()
{
    if (!m_quickChannel)
        m_quickChannel = openQuickChannel(m_process);
}

ChildProcess::Wait ChildProcess::waitForLine(const Cancelled &cancelled, int backstops)
{
    for (int slices = 0; !channel().canReadLine();) {
        if (m_process.state() == QProcess::NotRunning || channel().bytesAvailable() > longestLine)
            return Wait::Died;
        if (slices > patientSlices && cancelled && cancelled())
            return Wait::Cancelled;
        if (!channel().waitForReadyRead(sliceMs) && ++slices > backstops * backstopSlices)
            return Wait::TimedOut;
    }
    return Wait::Done;
}

ChildProcess::Wait ChildProcess::waitForExit(const Cancelled &cancelled)
{
    for (int slices = 0; m_process.state() != QProcess::NotRunning; ++slices) {
        if (cancelled && cancelled())
            return Wait::Cancelled;
        if (slices > backstopSlices)
            return Wait::TimedOut;
        m_process.waitForFinished(sliceMs);
    }
    return m_process.exitStatus() == QProcess::NormalExit ? Wait::Done : Wait::Died;
}

SpareProcess::SpareProcess(QString program, QStringList arguments)
    : m_program(std::move(program)), m_arguments(std::move(arguments))
{
}

std::unique_ptr<ChildProcess> SpareProcess::take()
{
    if (m_spare && (m_spare->process().waitForFinished(0) || !m_spare->started()))
        m_spare.reset();
    replenish();
    return std::move(m_spare);
}

void SpareProcess::replenish()
{
    if (!m_spare)
        m_spare = std::make_unique<ChildProcess>(m_program, m_arguments);
}

} // namespace snake
