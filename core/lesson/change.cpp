#include "change.h"

#include <dtl/dtl.hpp>

#include <vector>

namespace snake {
namespace {

/// Beyond this many lines a difference is too slow to find and too long to read.
constexpr qsizetype mostLinesCompared = 5000;

std::vector<QString> trimmedLines(const QStringList &lines)
{
    std::vector<QString> trimmed;
    for (const QString &line : lines)
        trimmed.push_back(line.trimmed());
    return trimmed;
}

/// An inserted block can often be read in several ways, since `}` lines are all alike. Of the
/// equivalent places, this takes the one whose first line is indented least and is not a closing
/// one, which is where a whole function or statement begins.
void slideToWholeBlocks(std::vector<bool> &added, const QStringList &lines, const Change &change)
{
    const auto cost = [&](int first) {
        const QString text = lines[first].trimmed();
        return text.isEmpty() ? 100 : text.startsWith('}') ? 200 : int(lines[first].indexOf(text));
    };
    const auto same = [&](int a, int b) { return lines[a].trimmed() == lines[b].trimmed(); };
    for (int first = 0; first < lines.size(); ++first) {
        int size = 0;
        while (first + size < lines.size() && added[first + size])
            ++size;
        if (size == 0)
            continue;
        int best = first;
        if (!change.removed.contains(first)) {
            for (int at = first - 1; at >= 0 && !added[at] && same(at, at + size); --at)
                best = cost(at) < cost(best) ? at : best;
            for (int at = first;
                 at + size < lines.size() && !added[at + size] && same(at, at + size); ++at)
                best = cost(at + 1) < cost(best) ? at + 1 : best;
        }
        std::fill_n(added.begin() + first, size, false);
        std::fill_n(added.begin() + best, size, true);
        first = std::max(first, best) + size - 1;
    }
}

} // namespace

Change Change::between(const QString &before, const QString &after)
{
    const QStringList oldLines = before.split('\n');
    const QStringList newLines = after.split('\n');
    if (oldLines.size() + newLines.size() > mostLinesCompared)
        return {};
    dtl::Diff<QString> diff(trimmedLines(oldLines), trimmedLines(newLines), true);
    diff.compose();

    Change change;
    std::vector<bool> isAdded;
    int oldLine = 0;
    int hunkStart = 0;
    for (const auto &[text, info] : diff.getSes().getSequence()) {
        if (info.type == dtl::SES_DELETE && !text.isEmpty())
            change.removed[hunkStart] << oldLines[oldLine];
        if (info.type != dtl::SES_ADD)
            ++oldLine;
        if (info.type != dtl::SES_DELETE)
            isAdded.push_back(info.type == dtl::SES_ADD);
        if (info.type == dtl::SES_COMMON)
            hunkStart = int(isAdded.size());
    }
    slideToWholeBlocks(isAdded, newLines, change);
    for (int line = 0; line < newLines.size(); ++line) {
        if (isAdded[line] && !newLines[line].trimmed().isEmpty())
            change.added << line;
    }
    return change;
}

} // namespace snake
