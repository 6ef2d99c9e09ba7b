#include "trial.h"

#include <QSet>

namespace snake {
namespace {

constexpr qsizetype longestKeptText = 1000;
constexpr qsizetype longestRecording = 2000;
/// Nobody can spot the difference between two longer lists, least of all if they are cut short.
constexpr qsizetype mostComparedCells = 3;

} // namespace

QString Trial::Shown::colourAt(game::Cell cell) const
{
    const QString row = frame.rows.value(cell.y);
    return cell.x >= 0 && cell.x < row.size() ? frame.colours.value(row[cell.x]) : QString();
}

Trial::Trial(Sandbox &sandbox, const Program &program, quint32 seed,
             std::optional<Diagnostic> &warning, int border)
    : m_sandbox(sandbox), m_warning(warning), m_board(checkedBoard(program.board)),
      m_conventions(conventionsOf(m_board)), m_border(border), m_plan{.length = 0, .seed = seed}
{
    sandbox.restart(program, seed);
}

void Trial::runTo(Millis deadline)
{
    while (m_unread.isEmpty() && now() < deadline) {
        for (const Event &event : m_sandbox.advance(deadline, {.atFrame = true})) {
            if (const auto *frame = event.as<Frame>()) {
                const Frame front = m_backdrop.removedFrom(*frame, m_border);
                m_unread << Shown{event.time, Picture(front, u'.', m_border), front};
            } else if (const auto *printed = event.as<Printed>()) {
                if (!printed->isGlyphs)
                    m_texts.append({event.time, printed->text.left(longestKeptText)});
            } else if (const auto *tone = event.as<Tone>()) {
                m_heard << Heard{event.time, *tone};
            } else if (const Diagnostic *diagnostic = event.fault()) {
                throw Failure{.diagnostic = *diagnostic,
                              .replay = RunPlan{event.time, m_plan.seed, m_plan.keys}};
            } else if (const auto *warning = event.as<Warning>(); warning && !m_warning) {
                m_warning = warning->diagnostic;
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
    m_screen = m_unread.takeFirst();
    if (!m_recording.isEmpty() && m_recording.size() < longestRecording)
        m_recording << m_screen;
    return m_screen;
}

void Trial::skipTo(Millis time)
{
    while (next(time)) {
    }
}

const Trial::Shown &Trial::awaitCells(qsizetype count)
{
    while (m_screen.picture.count() < count && next(patience)) {
    }
    return m_screen;
}

QList<Trial::Shown> Trial::watchFrames(Millis length)
{
    QList<Shown> seen;
    for (const Millis end = now() + length; next(end);) {
        if (isFullyDrawn(m_screen))
            seen << m_screen;
    }
    return seen;
}

QList<Trial::Shown> Trial::watch(Millis length)
{
    QList<Shown> seen = watchFrames(length);
    seen.erase(std::unique(seen.begin(), seen.end(),
                           [](const Shown &a, const Shown &b) { return a.picture == b.picture; }),
               seen.end());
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

QList<Trial::Heard> Trial::heard(Millis from, Millis to) const
{
    QList<Heard> found;
    for (qsizetype i = 0; i < m_heard.size(); ++i) {
        Heard heard = m_heard[i];
        if (heard.time < from || heard.time >= to || heard.tone.hertz == 0)
            continue;
        if (heard.tone.ms == 0)
            heard.tone.ms = int(m_heard.value(i + 1, {now()}).time - heard.time);
        found << heard;
    }
    return found;
}

QStringList Trial::texts(Millis from, Millis to) const
{
    QStringList found;
    for (const auto &[time, text] : m_texts) {
        if (time >= from && time < to)
            found << text;
    }
    return found;
}

QStringList Trial::newTexts(Millis since) const
{
    const QStringList earlier = texts(0, since);
    const QSet<QString> known(earlier.begin(), earlier.end());
    QStringList found = textsSince(since);
    found.removeIf([&](const QString &text) { return known.contains(text); });
    return found;
}

QString Trial::describe(const Picture &picture) const
{
    constexpr qsizetype mostNamed = 25;
    QStringList names;
    for (const game::Cell cell :
         picture.cells().mid(0, m_board.hasLeds ? mostNamed : mostNamed / 2))
        names << m_board.cellName(cell.x, cell.y);
    return names.join(' ') + (names.size() < picture.count() ? " …" : "");
}

Millis Trial::soundEnds() const
{
    return m_heard.isEmpty() ? 0 : m_heard.last().time + m_heard.last().tone.ms;
}

void Trial::fail(Complaint complaint, const QString &expected, const QString &seen,
                 std::optional<Millis> time) const
{
    failAt(time.value_or(now()), {.complaint = complaint, .expected = expected, .seen = seen});
}

void Trial::failAt(Millis time, Complaint complaint, const QString &expected) const
{
    failAt(time, {.complaint = complaint, .expected = expected});
}

void Trial::failAt(Millis time, Failure failure) const
{
    failure.replay = RunPlan{time, m_plan.seed, m_plan.keys};
    failure.hasLeds = m_board.hasLeds;
    throw std::move(failure);
}

void Trial::failPicture(const Picture &expected, const Shown &seen, const Picture &food) const
{
    // A few cells where the border will be are not nothing.
    const Picture whole(seen.frame);
    const Picture &picture =
        seen.picture.isBlank() && whole.count() <= mostComparedCells ? whole : seen.picture;
    const Picture missing = expected - picture;
    const Picture stray = picture - expected - food;
    const bool namesDifference =
        (std::max(expected.count(), picture.count()) > mostComparedCells || !food.isBlank())
        && !picture.isBlank();
    // After a move, a wrong cell has been worked out somewhere else than where it is drawn.
    const bool isFirstPicture = seen.time < tapMs;
    failAt(seen.time, {.complaint = namesDifference     ? Complaint::WrongCells
                                    : picture.isBlank() ? Complaint::NothingLit
                                                        : Complaint::WrongPicture,
                       .expected = describe(namesDifference ? missing : expected),
                       .seen = describe(namesDifference ? stray : picture),
                       .clue = {.cells = isFirstPicture ? stray.cells() : QList<game::Cell>()}});
}

} // namespace snake
