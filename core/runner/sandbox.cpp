#include "sandbox.h"

#include "protocol.h"

namespace snake {
namespace {

constexpr Millis longestAdvance = 1000;
constexpr Millis tapLength = 100;
constexpr auto sandboxProgram = "snake-school-sandbox";

} // namespace

Sandbox::Sandbox(const QString &board, Cancelled cancelled)
    : m_cancelled(std::move(cancelled)), m_spare(sandboxProgram, {board})
{
}

void Sandbox::start(const Program &program, quint32 seed)
{
    if (m_child && !m_child->process().waitForFinished(0))
        m_child->process().write(protocol::endRun());
    else
        m_child = m_spare.take();
    if (m_child->started())
        m_child->process().write(protocol::load(program, seed));
    else
        m_child.reset();
    m_program = program;
    reset();
}

void Sandbox::restart(const Program &program, quint32 seed)
{
    if (!m_child || program.script != m_program.script || program.source != m_program.source) {
        start(program, seed);
        return;
    }
    m_child->process().write(protocol::again(seed));
    reset();
}

void Sandbox::reset()
{
    m_keys.clear();
    m_now = -1;
    m_next = 0;
    m_finished = false;
}

KeyChange Sandbox::press(KeyChange change)
{
    change.time = std::max(change.time, m_now + 1);
    m_keys.insert(std::ranges::upper_bound(m_keys, change.time, {}, &KeyChange::time), change);
    return change;
}

std::optional<Millis> Sandbox::nextActivity() const
{
    if (m_finished)
        return std::nullopt;
    if (m_keys.isEmpty())
        return m_next;
    return std::min(m_keys.first().time, m_next.value_or(m_keys.first().time));
}

QList<Event> Sandbox::advance(Millis until, Stop stop)
{
    const std::optional<Millis> next = nextActivity();
    if (!next || *next > until) {
        m_now = std::max(m_now, until);
        return {};
    }
    if (!m_child)
        return abandon({Problem::MissingTool, {}, sandboxProgram});

    until = std::min(until, *next + longestAdvance);
    const auto due = std::ranges::upper_bound(m_keys, until, {}, &KeyChange::time) - m_keys.begin();
    m_child->process().write(protocol::advance(until, m_keys.first(due), stop == Stop::AtFrame));
    m_keys.remove(0, due);

    const ChildProcess::Wait wait = m_child->waitForLine(m_cancelled);
    if (wait != ChildProcess::Wait::Done)
        return abandon(
            {wait == ChildProcess::Wait::Died ? Problem::Crashed : Problem::Inconclusive});
    auto reply = protocol::parseReply(m_child->process().readLine(), m_program);
    if (!reply)
        return abandon({Problem::Crashed});

    // A process that has seen a fault may be dying or full of garbage, so it is not used again.
    if (!reply->events.isEmpty() && reply->events.last().as<Diagnostic>()) {
        reply->events.last().time = std::max(reply->events.last().time, *next);
        m_child.reset();
        reply->finished = true;
    }
    m_now = std::clamp(reply->now, *next, until);
    m_next = reply->next;
    m_finished = reply->finished;
    return reply->events;
}

QList<Event> Sandbox::abandon(const Diagnostic &diagnostic)
{
    m_child.reset();
    m_finished = true;
    return {{m_now + 1, diagnostic}};
}

QList<KeyChange> tap(Millis time, const QString &key)
{
    return {{time, key, true}, {time + tapLength, key, false}};
}

} // namespace snake
