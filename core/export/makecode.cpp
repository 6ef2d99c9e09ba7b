#include "makecode.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace snake {
namespace {

constexpr auto makeCodeProgram = "snake-school-makecode";
/// At low priority on a busy computer, an answer can take longer than one backstop.
constexpr int backstopsAllowed = 8;

} // namespace

Result<MakeCode::Outcome, Diagnostic> MakeCode::review(const QString &source,
                                                       const Cancelled &cancelled)
{
    return ask(source, false, cancelled);
}

Result<MakeCode::Outcome, Diagnostic> MakeCode::build(const QString &source,
                                                      const Cancelled &cancelled)
{
    return ask(source, true, cancelled);
}

Result<MakeCode::Outcome, Diagnostic> MakeCode::ask(const QString &source, bool native,
                                                    const Cancelled &cancelled)
{
    if (native && !m_childBuilds)
        m_child.reset();
    const bool isReused = m_child != nullptr;
    auto outcome = askOnce(source, native, cancelled);
    // Garbage from earlier requests may have filled the process.
    if (!outcome && outcome.error().problem == Problem::Crashed && isReused)
        return askOnce(source, native, cancelled);
    return outcome;
}

Result<MakeCode::Outcome, Diagnostic> MakeCode::askOnce(const QString &source, bool native,
                                                        const Cancelled &cancelled)
{
    std::unique_ptr<ChildProcess> child = std::move(m_child);
    if (!child) {
        const QString scripts = QCoreApplication::applicationDirPath() + "/makecode";
        child = std::make_unique<ChildProcess>(
            makeCodeProgram, QStringList{scripts, m_priority == Priority::Low ? "low" : "normal",
                                         native ? "build" : "review"});
        m_childBuilds = native;
        if (!child->started() || !QFileInfo(scripts).isDir())
            return Diagnostic{.problem = Problem::MissingTool, .subject = makeCodeProgram};
        child->talkQuickly();
    }
    const QJsonObject request{{"source", source}, {"native", native}};
    child->channel().write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');

    const ChildProcess::Wait wait = child->waitForLine(cancelled, backstopsAllowed);
    if (wait != ChildProcess::Wait::Done)
        return Diagnostic{wait == ChildProcess::Wait::Died ? Problem::Crashed
                                                           : Problem::Inconclusive};

    const QJsonObject reply = QJsonDocument::fromJson(child->channel().readLine()).object();
    if (!reply.contains("refusal") && !reply.contains("hex"))
        return Diagnostic{Problem::Crashed};
    m_child = std::move(child);
    if (reply.contains("hex"))
        return Outcome{std::nullopt, reply["hex"].toString().toLatin1()};

    const QJsonObject refusal = reply["refusal"].toObject();
    return Outcome{Refusal::at(source, refusal["start"].toInt(-1), refusal["length"].toInt(),
                               refusal["code"].toInt())};
}

} // namespace snake
