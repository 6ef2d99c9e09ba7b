#pragma once

#include "picture.h"
#include "verdict.h"

namespace snake {

/// One run of a program, as a player has it: a screen, a speaker and keys.
///
/// A failure is thrown, since it can turn up at any depth of any check. Referee catches it.
class Trial
{
public:
    struct Shown
    {
        Millis time = 0;
        Picture picture;
        Frame frame;
    };

    struct Heard
    {
        Millis time = 0;
        Tone tone;
    };

    /// Shown for less than this, a picture is taken to be half drawn.
    static constexpr Millis glimpse = 45;

    /// Takes over the sandbox. A warning from the run is put in `warning`, if that is empty.
    Trial(Sandbox &sandbox, const Program &program, quint32 seed,
          std::optional<Diagnostic> &warning);

    /// Runs to the next change of the screen, or to the deadline if there is none.
    std::optional<Shown> next(Millis deadline);
    /// Whether the screen stays as it is until then. Uses up no change.
    [[nodiscard]] bool staysUntil(Millis time);
    /// Runs for a while, and gives the pictures that stayed long enough to be seen.
    QList<Shown> watch(Millis length);

    void press(const QString &key, Millis delay, Millis length);
    void press(const KeyChange &change);

    [[nodiscard]] Millis now() const { return m_sandbox.now(); }
    /// What it takes to get here again.
    [[nodiscard]] RunPlan plan() const { return {now(), m_plan.seed, m_plan.keys}; }
    [[nodiscard]] const Shown &screen() const { return m_screen; }
    /// The audible tones that began from `from` until before `to`.
    [[nodiscard]] QList<Tone> tones(Millis from, Millis to) const;
    /// When the last tone or rest so far ends.
    [[nodiscard]] Millis soundEnds() const;

    /// The moment of the failure is now, unless a time is given.
    [[noreturn]] void fail(Complaint complaint, const QString &expected = {},
                           const QString &seen = {}, std::optional<Millis> time = {}) const;
    [[noreturn]] void failPicture(const Picture &expected, const Shown &seen) const;

private:
    void runTo(Millis deadline);

    Sandbox &m_sandbox;
    std::optional<Diagnostic> &m_warning;
    RunPlan m_plan;
    Shown m_screen;
    QList<Shown> m_unread;
    QList<Heard> m_heard;
};

} // namespace snake
