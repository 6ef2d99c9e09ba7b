#include "trial.h"

namespace snake {

Trial::Trial(Sandbox &sandbox, const Program &program, quint32 seed,
             std::optional<Diagnostic> &warning)
    : m_sandbox(sandbox), m_warning(warning), m_plan{0, seed}
{
    sandbox.restart(program, seed);
}

void Trial::runTo(Millis deadline)
{
    while (m_unread.isEmpty() && now() < deadline) {
        for (const Event &event : m_sandbox.advance(deadline, {.atFrame = true})) {
            if (const auto *frame = event.as<Frame>()) {
                m_unread << Shown{event.time, Picture(*frame), *frame};
            } else if (const auto *tone = event.as<Tone>()) {
                m_heard << Heard{event.time, *tone};
            } else if (const auto *warning = event.as<Warning>(); warning && !m_warning) {
                m_warning = warning->diagnostic;
            } else if (const auto *diagnostic = event.as<Diagnostic>()) {
                throw Failure{Complaint::ProgramFault,
                              {},
                              {},
                              *diagnostic,
                              RunPlan{event.time, m_plan.seed, m_plan.keys}};
            }
        }
    }
}

bool Trial::staysUntil(Millis time)
{
    runTo(time);
    return m_unread.isEmpty() || m_unread.first().time > time;
}

std::optional<Trial::Shown> Trial::next(Millis deadline)
{
    if (staysUntil(deadline))
        return std::nullopt;
    return m_screen = m_unread.takeFirst();
}

QList<Trial::Shown> Trial::watch(Millis length)
{
    QList<Shown> seen;
    for (const Millis end = now() + length; next(end);) {
        if (staysUntil(m_screen.time + glimpse)
            && (seen.isEmpty() || seen.last().picture != m_screen.picture))
            seen << m_screen;
    }
    return seen;
}

void Trial::press(const QString &key, Millis delay, Millis length)
{
    press({now() + delay, key, true});
    press({now() + delay + length, key, false});
}

void Trial::press(const KeyChange &change)
{
    m_plan.keys << m_sandbox.press(change);
}

QList<Tone> Trial::tones(Millis from, Millis to) const
{
    QList<Tone> found;
    for (const Heard &heard : m_heard) {
        if (heard.time >= from && heard.time < to && heard.tone.hertz > 0)
            found << heard.tone;
    }
    return found;
}

Millis Trial::soundEnds() const
{
    return m_heard.isEmpty() ? 0 : m_heard.last().time + m_heard.last().tone.ms;
}

void Trial::fail(Complaint complaint, const QString &expected, const QString &seen,
                 std::optional<Millis> time) const
{
    throw Failure{
        complaint, expected, seen, {}, RunPlan{time.value_or(now()), m_plan.seed, m_plan.keys}};
}

void Trial::failPicture(const Picture &expected, const Shown &seen) const
{
    fail(seen.picture.isBlank() ? Complaint::NothingLit : Complaint::WrongPicture,
         expected.toString(), seen.picture.toString(), seen.time);
}

} // namespace snake
