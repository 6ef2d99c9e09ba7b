#include "borrowedcode.h"

#include <QSet>

namespace snake {
namespace {

/// Without those that are only brackets, which any program has.
QStringList tellingLines(QStringList lines)
{
    for (QString &line : lines)
        line = line.simplified();
    lines.removeIf([](const QString &line) {
        return std::ranges::none_of(line, [](QChar c) { return c.isLetterOrNumber(); });
    });
    return lines;
}

/// Those that the step writes, and does not merely move.
QStringList newLinesOf(const Course &course, Place place)
{
    const QStringList before = tellingLines(course.programBefore(place).split('\n'));
    QStringList lines = tellingLines(course.step(place).program.split('\n'));
    lines.removeIf([&](const QString &line) { return before.contains(line); });
    return lines;
}

} // namespace

std::optional<Place> BorrowedCode::lenderOf(const QString &text) const
{
    if (m_lent.contains(qHash(text)))
        return m_lent[qHash(text)];
    for (const Version &version : m_notebook.history()) {
        if (version.text == text && version.buffer.contains("/watch/"))
            return m_notebook.placeOf(version);
    }
    return std::nullopt;
}

void BorrowedCode::receive(const QString &text, Place place)
{
    const std::optional<Place> lender = lenderOf(text);
    if (!lender)
        return;
    const Course &course = m_notebook.course();
    const QStringList lines = tellingLines(text.split('\n'));
    const QSet<QString> brought(lines.begin(), lines.end());
    QList<Place> steps = course.places();
    steps.removeIf([&](Place step) {
        return std::tie(step.stage, step.step) > std::tie(lender->stage, lender->step);
    });
    for (const Place step : steps + QList{*lender, place}) {
        const QStringList wanted = newLinesOf(course, step);
        const qsizetype found = std::ranges::count_if(
            wanted, [&](const QString &line) { return brought.contains(line); });
        // At the open step, a part of one line is help too. Other steps share single lines.
        const bool bringsPart =
            step == place && lines.size() == 1 && !wanted.filter(lines.first()).isEmpty();
        const bool bringsEnough = step == place ? found > 0 : 2 * found > wanted.size();
        const bool bringsAll = lines == tellingLines(course.step(step).program.split('\n'));
        if ((bringsPart || bringsEnough || bringsAll) && !m_notebook.record(step).passed)
            m_notebook.markShown(step);
    }
}

} // namespace snake
