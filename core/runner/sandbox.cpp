#include "sandbox.h"

#include "protocol.h"
#include "systemprocess.h"

namespace snake {
namespace {

constexpr Millis longestAdvance = 1000;
constexpr Millis tapLength = 100;

} // namespace

Sandbox::Sandbox(const Board &board, Cancelled cancelled)
    : m_cancelled(std::move(cancelled)), m_runner(board.runner), m_spare(board.runner, {board.id})
{
}

Sandbox::Sandbox(const QString &board, Cancelled cancelled)
    : Sandbox(Board{.id = board, .runner = boardCalled(board).runner}, std::move(cancelled))
{
}

void Sandbox::start(const Program &program, quint32 seed)
{
    if (m_child && !m_spoilt && !m_child->process().waitForFinished(0))
        m_child->channel().write(protocol::endRun());
    else
        m_child = m_spare.take();
    if (m_child->started()) {
        m_child->talkQuickly();
        m_child->channel().write(protocol::load(program, seed));
    } else {
        m_child.reset();
        m_loss = {.problem = Problem::MissingTool, .subject = m_runner};
    }
    m_program = program;
    reset();
}

void Sandbox::restart(const Program &program, quint32 seed)
{
    if (!m_child || m_spoilt || program.script != m_program.script
        || program.source != m_program.source) {
        start(program, seed);
        return;
    }
    m_child->channel().write(protocol::again(seed));
    reset();
}

void Sandbox::reset()
{
    m_keys.clear();
    m_now = -1;
    m_next = 0;
    m_step = 0;
    m_heldMark.reset();
    m_finished = m_spoilt = false;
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

Moment Sandbox::look()
{
    Moment moment;
    if (m_child) {
        m_child->channel().write(protocol::look());
        if (awaitAnswer())
            moment = protocol::parseLook(m_child->channel().readLine(), m_program);
    }
    moment.time = m_now;
    moment.step = m_step;
    moment.held = m_heldMark.has_value();
    return moment;
}

QList<Event> Sandbox::advance(Millis until, const Stops &stops)
{
    const std::optional<Millis> next = nextActivity();
    if (!next || *next > until) {
        m_now = std::max(m_now, until);
        return {};
    }
    if (!m_child)
        return abandon(m_loss);

    until = std::min(until, *next + longestAdvance);
    const auto keysUntil = [this](Millis time) {
        return std::ranges::upper_bound(m_keys, time, {}, &KeyChange::time) - m_keys.begin();
    };
    m_child->channel().write(protocol::advance(until, m_keys.first(keysUntil(until)), stops));

    if (!awaitAnswer())
        return abandon(m_loss);
    auto reply = protocol::parseReply(m_child->channel().readLine(), m_program);
    if (!reply)
        return abandon({Problem::Crashed});

    if (const auto *fault =
            reply->events.isEmpty() ? nullptr : reply->events.last().as<Diagnostic>()) {
        reply->events.last().time = std::max(reply->events.last().time, *next);
        reply->finished = m_spoilt = true;
        if (fault->problem == Problem::Memory || fault->problem == Problem::Crashed)
            m_child.reset();
    }
    m_now = std::clamp(reply->now, std::min(*next, until), until);
    m_keys.remove(0, keysUntil(m_now));
    m_step = std::max(m_step, reply->step);
    m_heldMark = reply->heldMark;
    m_next = reply->next;
    m_finished = reply->finished;
    return reply->events;
}

bool Sandbox::awaitAnswer()
{
    const ChildProcess::Wait wait = m_child->waitForLine(m_cancelled, engineSlowness());
    if (wait == ChildProcess::Wait::Done)
        return true;
    m_child.reset();
    m_loss = {wait == ChildProcess::Wait::Died ? Problem::Crashed : Problem::Inconclusive};
    return false;
}

QList<Event> Sandbox::abandon(const Diagnostic &diagnostic)
{
    m_child.reset();
    m_finished = true;
    m_heldMark.reset();
    return {{m_now + 1, diagnostic}};
}

QList<KeyChange> tap(Millis time, const QString &key)
{
    return {{time, key, true}, {time + tapLength, key, false}};
}

} // namespace snake
