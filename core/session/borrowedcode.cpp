#include "borrowedcode.h"

#include "change.h"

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

QStringList newLinesOf(const Course &course, Place place)
{
    const QString &program = course.step(place).program;
    const QStringList all = program.split('\n');
    QStringList added;
    for (const int line : Change::between(course.programBefore(place), program).added)
        added << all.value(line);
    return tellingLines(added);
}

} // namespace

bool BorrowedCode::isBorrowed(const QString &text) const
{
    return m_lent.contains(qHash(text))
           || std::ranges::any_of(m_notebook.history(), [&](const Version &version) {
                  return version.text == text && version.buffer.contains("/watch/");
              });
}

void BorrowedCode::receive(const QString &text, Place place)
{
    if (!isBorrowed(text))
        return;
    const Course &course = m_notebook.course();
    const QStringList lines = tellingLines(text.split('\n'));
    const QSet<QString> brought(lines.begin(), lines.end());
    for (const Place step : course.places() + course.extraPlaces()) {
        const QStringList wanted = newLinesOf(course, step);
        const qsizetype found = std::ranges::count_if(
            wanted, [&](const QString &line) { return brought.contains(line); });
        // At the open step, a part of one line is help too. Other steps share single lines.
        const bool bringsPart =
            step == place && lines.size() == 1 && !wanted.filter(lines.first()).isEmpty();
        const bool bringsEnough = step == place ? found > 0 : 2 * found > wanted.size();
        if ((bringsPart || bringsEnough) && !m_notebook.record(step).passed)
            m_notebook.markShown(step);
    }
}

} // namespace snake
