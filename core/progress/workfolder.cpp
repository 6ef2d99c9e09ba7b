#include "workfolder.h"

#include "textfile.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>

namespace snake {
namespace {

constexpr int nameIndexFormat = 1;
constexpr qint64 largestNameIndex = 1024 * 1024;
constexpr int workLockWaitMs = 3000;

Result<Work, WorkFault> readWork(const QString &file)
{
    const auto bytes = readFile(file, WorkFolder::largestFile);
    return bytes ? workFromJson(*bytes) : WorkFault::Damaged;
}

} // namespace

QStringList WorkFolder::tidied(const QStringList &names)
{
    QStringList tidy;
    for (const QString &name : names) {
        const QString plain =
            name.simplified().normalized(QString::NormalizationForm_C).left(longestName).trimmed();
        if (!plain.isEmpty() && !tidy.contains(plain, Qt::CaseInsensitive))
            tidy << plain;
    }
    tidy.sort(Qt::CaseInsensitive);
    return tidy;
}

/// Only the hash tells names apart. The letters before it are for a teacher who looks in the
/// folder.
QString WorkFolder::stemFor(const QStringList &names, const QStringList &pupils) const
{
    if (!pupils.isEmpty())
        return classPath() + '/' + pupils.join('_');
    static const QRegularExpression unsafe("[^a-z0-9]");
    const QString identity = tidied(names).join('\n').toCaseFolded();
    const QString letters =
        identity.normalized(QString::NormalizationForm_KD).remove(unsafe).left(20);
    return m_path + '/' + (letters.isEmpty() ? "pupil" : letters) + '-'
           + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256)
                 .toHex()
                 .left(12);
}

bool WorkFolder::seemsWritable() const
{
    QFileInfo nearest(m_path);
    while (!nearest.exists() && !nearest.isRoot())
        nearest = QFileInfo(nearest.absolutePath());
    return nearest.isDir() && nearest.isWritable();
}

/// The names decide a file's name, so the index is never wrong, only incomplete.
QStringList WorkFolder::knownNames() const
{
    const QString indexFile = m_path + "/.names";
    const auto bytes = readFile(indexFile, largestNameIndex);
    const QJsonObject stored = QJsonDocument::fromJson(bytes ? *bytes : "").object();
    const QJsonObject known =
        stored["format"] == nameIndexFormat ? stored["files"].toObject() : QJsonObject();
    QJsonObject index;
    QStringList names;
    for (const QString &file : QDir(m_path).entryList({"*.json"}, QDir::Files)) {
        if (known[file].isArray())
            index[file] = known[file];
        else if (const auto work = readWork(m_path + '/' + file))
            index[file] = QJsonArray::fromStringList(work->names);
        names += index.value(file).toVariant().toStringList();
    }
    // An index that cannot be saved only makes the next call slower.
    if (index != known)
        std::ignore = replaceFile(
            indexFile,
            QJsonDocument(QJsonObject{{"format", nameIndexFormat}, {"files", index}}).toJson());
    return tidied(names);
}

WorkFolder::Loaded WorkFolder::load(const QStringList &names, const QStringList &pupils) const
{
    const QString stem = stemFor(names, pupils);
    Loaded loaded{{tidied(names)}};
    for (int number = 1;; ++number) {
        const QString file = stem + (number > 1 ? '.' + QString::number(number) : "") + ".json";
        const bool exists = QFileInfo::exists(file);
        if (!exists && !QFileInfo::exists(stem + '.' + QString::number(number + 1) + ".json")) {
            loaded.file = loaded.file.isEmpty() ? file : loaded.file;
            loaded.work.pupils = pupils;
            if (!pupils.isEmpty())
                loaded.work.names = tidied(names); // The teacher may have changed them.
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
    const QString stem = stemFor(work.names, work.pupils);
    QDir().mkpath(QFileInfo(stem).path());
    QLockFile lock(stem + ".lock");
    // A crash can leave a lock that names no owner. One that is really held is never removed.
    lock.setStaleLockTime(workLockWaitMs / 10);
    if (!lock.tryLock(workLockWaitMs))
        return Error{
            QCoreApplication::translate("WorkFolder", "Could not write to %1.").arg(m_path)};
    const Loaded stored = load(work.names, work.pupils);
    work.merge(stored.work, base);
    removeUnfinishedSaves(stored.file);
    if (const std::optional<Error> error = writeFile(stored.file, toJson(work)))
        return *error;
    return work;
}

} // namespace snake
