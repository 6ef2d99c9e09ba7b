#include "history.h"

#include <QSet>

namespace snake {
namespace {

constexpr int mostReplacedVersions = 200;
constexpr qsizetype mostReplacedCharacters = 4'000'000;

/// All of a version but its time.
QStringList identityOf(const Version &version)
{
    return {version.buffer, QString::number(int(version.reason)), version.step, version.text};
}

void dropOldestReplaced(QList<Version> &history)
{
    int count = 0;
    qsizetype characters = 0;
    const auto firstKept =
        std::remove_if(history.rbegin(), history.rend(), [&](const Version &version) {
            if (version.reason != Version::Reason::Replaced)
                return false;
            characters += version.text.size();
            return ++count > mostReplacedVersions || characters > mostReplacedCharacters;
        });
    history.erase(history.begin(), firstKept.base());
}

} // namespace

void keepAll(Work &work, const QList<Version> &versions)
{
    if (versions == work.history)
        return;
    QSet<QStringList> known;
    for (const Version &version : std::as_const(work.history))
        known << identityOf(version);
    const qsizetype sizeBefore = work.history.size();
    for (const Version &version : versions) {
        const QStringList identity = identityOf(version);
        if (!QStringView(version.text).trimmed().isEmpty() && !known.contains(identity)) {
            known << identity;
            work.history << version;
        }
    }
    if (work.history.size() == sizeBefore)
        return;
    std::ranges::stable_sort(work.history, {}, &Version::time);
    dropOldestReplaced(work.history);
}

} // namespace snake
