#pragma once

#include "backdrop.h"
#include "conventions.h"
#include "picture.h"
#include "verdict.h"

namespace snake {

/// One run of a program, as a player has it: a screen, a speaker and keys.
///
/// A failure is thrown, since it can turn up at any depth of any check. Referee catches it.
class Trial
{
public:
    /// The screen, from the time when it changed.
    struct Shown
    {
        Millis time = 0;
        Picture picture;
        Frame frame;

        /// Empty for the board's own background.
        [[nodiscard]] QString colourAt(game::Cell cell) const;
    };

    /// A tone, and when it began.
    struct Heard
    {
        Millis time = 0;
        Tone tone;
    };

    /// A text, and when it was printed or put on the screen.
    struct Said
    {
        Millis time = 0;
        QString text;
    };

    /// How long to wait for a picture, and for whatever tune a program plays first.
    static constexpr Millis patience = 8000;
    /// How long a person keeps a key down.
    static constexpr Millis tapMs = 100;
    /// How far a replay goes on, to show that something did not come, or that a snake stays put.
    static constexpr Millis timeToNotice = 1500;
    static constexpr Millis timeToSeeItStand = 1000;

    /// Takes over the sandbox. A warning from the run is put in `warning`, if that is empty.
    Trial(Sandbox &sandbox, const Program &program, quint32 seed,
          std::optional<Diagnostic> &warning, int border = 0);

    /// Runs to the next change of the screen, or to the deadline if there is none.
    std::optional<Shown> next(Millis deadline);
    /// Whether the screen stays as it is until then. Uses up no change.
    [[nodiscard]] bool staysUntil(Millis time);
    [[nodiscard]] bool isFullyDrawn(const Shown &shown)
    {
        return staysUntil(shown.time + m_conventions.halfDrawnMs);
    }
    /// Runs until the screen shows that many cells, if it ever does.
    const Shown &awaitCells(qsizetype count);
    /// Runs for a while, and gives the pictures that stayed long enough to be seen.
    QList<Shown> watch(Millis length);
    /// The same, where a change of colour or of the border counts too.
    QList<Shown> watchFrames(Millis length);

    /// Runs to that time, whatever is shown on the way.
    void skipTo(Millis time);
    /// From now on, `recording` gives the screen as it is and each change that has been used up.
    void startRecording() { m_recording = {m_screen}; }
    [[nodiscard]] const QList<Shown> &recording() const { return m_recording; }
    void press(const QString &key, Millis delay, Millis length);
    void press(const KeyChange &change);
    /// As soon as possible, unless a time is given.
    void release(const QString &key, Millis time = 0) { press({.time = time, .key = key}); }

    [[nodiscard]] Millis now() const { return m_sandbox.now(); }
    [[nodiscard]] const Board &board() const { return m_board; }
    [[nodiscard]] const BoardConventions &conventions() const { return m_conventions; }
    /// What it takes to get here again.
    [[nodiscard]] RunPlan plan() const { return {now(), m_plan.seed, m_plan.keys}; }
    [[nodiscard]] const Shown &screen() const { return m_screen; }
    /// The audible tones that began from `from` until before `to`.
    [[nodiscard]] QList<Tone> tones(Millis from, Millis to) const;
    /// The same with their times, and each as long as it really sounded.
    [[nodiscard]] QList<Heard> heard(Millis from, Millis to) const;
    [[nodiscard]] const QList<Said> &said() const { return m_texts; }
    [[nodiscard]] QStringList texts(Millis from, Millis to) const;
    [[nodiscard]] QStringList textsSince(Millis from) const { return texts(from, now() + 1); }
    /// The texts since then that had not been shown before.
    [[nodiscard]] QStringList newTexts(Millis since) const;
    [[nodiscard]] bool hasFinished() const { return m_sandbox.finished(); }
    /// Its first cells, as the board's course names them: `(2, 3)` or `r4c3`.
    [[nodiscard]] QString describe(const Picture &picture) const;
    /// When the last tone or rest so far ends.
    [[nodiscard]] Millis soundEnds() const;

    /// The moment of the failure is now, unless a time is given.
    [[noreturn]] void fail(Complaint complaint, const QString &expected = {},
                           const QString &seen = {}, std::optional<Millis> time = {}) const;
    [[noreturn]] void failAt(Millis time, Complaint complaint, const QString &expected = {}) const;
    [[noreturn]] void failAt(Millis time, Failure failure) const;
    /// The message leaves out `food`, which may be anywhere.
    [[noreturn]] void failPicture(const Picture &expected, const Shown &seen,
                                  const Picture &food = {}) const;

    // Kept for released callers.
    static constexpr Millis glimpse = longestHalfDrawnMs;
    [[nodiscard]] Millis instant() const { return m_conventions.halfDrawnMs; }

private:
    void runTo(Millis deadline);

    Sandbox &m_sandbox;
    std::optional<Diagnostic> &m_warning;
    const Board &m_board;
    BoardConventions m_conventions;
    int m_border;
    Backdrop m_backdrop;
    RunPlan m_plan;
    QList<Said> m_texts;
    Shown m_screen;
    QList<Shown> m_unread;
    QList<Shown> m_recording;
    QList<Heard> m_heard;
};

} // namespace snake
