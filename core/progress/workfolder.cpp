#include "workfolder.h"

#include "textfile.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace snake {
namespace {

constexpr int workLockWaitMs = 3000;

Result<Work, WorkFault> readWork(const QString &file)
{
    const auto text = readTextFile(file, WorkFolder::largestFile);
    return text ? workFromJson(text->toUtf8()) : WorkFault::Damaged;
}

} // namespace

QStringList WorkFolder::tidied(const QStringList &names)
{
    QStringList tidy;
    for (const QString &name : names) {
        const QString plain =
            name.simplified().normalized(QString::NormalizationForm_C).left(longestName);
        if (!plain.isEmpty() && !tidy.contains(plain, Qt::CaseInsensitive))
            tidy << plain;
    }
    tidy.sort(Qt::CaseInsensitive);
    return tidy;
}

/// Only the hash tells names apart. The letters before it are for a teacher who looks in the
/// folder.
QString WorkFolder::stemFor(const QStringList &names) const
{
    static const QRegularExpression unsafe("[^a-z0-9]");
    const QString identity = tidied(names).join('\n').toCaseFolded();
    const QString letters =
        identity.normalized(QString::NormalizationForm_KD).remove(unsafe).left(20);
    return m_path + '/' + (letters.isEmpty() ? "pupil" : letters) + '-'
           + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256)
                 .toHex()
                 .left(12);
}

QStringList WorkFolder::knownNames() const
{
    QStringList names;
    for (const QFileInfo &file : QDir(m_path).entryInfoList({"*.json"}, QDir::Files)) {
        if (const auto work = readWork(file.filePath()))
            names += work->names;
    }
    return tidied(names);
}

WorkFolder::Loaded WorkFolder::load(const QStringList &names) const
{
    const QString stem = stemFor(names);
    Loaded loaded{{tidied(names)}};
    for (int number = 1;; ++number) {
        const QString file = stem + (number > 1 ? '.' + QString::number(number) : "") + ".json";
        const bool exists = QFileInfo::exists(file);
        if (!exists && !QFileInfo::exists(stem + '.' + QString::number(number + 1) + ".json")) {
            loaded.file = loaded.file.isEmpty() ? file : loaded.file;
            return loaded;
        }
        if (auto work = readWork(file)) {
            work->merge(loaded.work, {});
            loaded.work = *work;
            loaded.file = file;
        } else if (exists) {
            loaded = {loaded.work, {}, file, work.error()};
        }
    }
}

Result<Work> WorkFolder::save(Work work, const Work &base) const
{
    QDir().mkpath(m_path);
    QLockFile lock(stemFor(work.names) + ".lock");
    // A crash can leave a lock that names no owner. One that is really held is never removed.
    lock.setStaleLockTime(workLockWaitMs / 10);
    if (!lock.tryLock(workLockWaitMs))
        return Error{
            QCoreApplication::translate("WorkFolder", "Could not write to %1.").arg(m_path)};
    const Loaded stored = load(work.names);
    work.merge(stored.work, base);
    if (const std::optional<Error> error = writeFile(stored.file, toJson(work)))
        return *error;
    return work;
}

} // namespace snake
