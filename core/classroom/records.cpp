#include "records.h"

#include "ids.h"
#include "systemfiles.h"

#include <QJsonArray>

namespace snake {
namespace {

constexpr qint64 largestRecordFile = 2 * 1024 * 1024;

SharedFiles<ClassRecord> recordFilesIn(const QString &folder)
{
    return {folder + "/records", largestRecordFile, recordFromJson};
}

QString recordStem(const ClassRecord &record)
{
    return record.game.table() + '.' + record.pupils.join('_') + '.';
}

/// A name is never used for two scores, so two laptops cannot overwrite the better with the worse.
QString recordName(const ClassRecord &record)
{
    return recordStem(record) + QString::number(record.score) + ".json";
}

} // namespace

std::optional<ClassRecord> ClassRecord::of(const QStringList &pupils, const GameRecording &game)
{
    const std::optional<GameRecording::Result> result = game.playAgain();
    if (!result)
        return std::nullopt;
    return ClassRecord{pupils, game, result->score, result->msToScore};
}

bool ClassRecord::beats(const ClassRecord &other) const
{
    return std::pair(score, -msToScore) > std::pair(other.score, -other.msToScore);
}

QByteArray toJson(const ClassRecord &record)
{
    return classBytes({{"pupils", QJsonArray::fromStringList(record.pupils)},
                       {"score", record.score},
                       {"game", record.game.toJson()}});
}

Result<ClassRecord, WorkFault> recordFromJson(const QByteArray &bytes)
{
    const auto json = classJson(bytes);
    if (!json)
        return json.error();
    QStringList pupils = classStrings((*json)["pupils"]);
    pupils.sort();
    pupils.removeDuplicates();
    if (pupils.isEmpty() || pupils.size() > 2 || !std::ranges::all_of(pupils, isId))
        return WorkFault::Damaged;
    const std::optional<ClassRecord> record =
        ClassRecord::of(pupils, GameRecording::fromJson((*json)["game"]));
    if (!record || record->score != (*json)["score"].toInt(-1))
        return WorkFault::Damaged;
    return *record;
}

QList<ClassRecord> rankRecords(QList<ClassRecord> records, const QString &table,
                               const Roster &roster)
{
    std::ranges::sort(records, [](const ClassRecord &a, const ClassRecord &b) {
        return a.beats(b) || (!b.beats(a) && a.pupils < b.pupils);
    });
    QList<ClassRecord> ranked;
    QSet<QStringList> listed;
    for (ClassRecord &record : records) {
        record.pupils.removeIf([&](const QString &id) { return !roster.has(id); });
        if (record.game.table() == table && !record.pupils.isEmpty()
            && !listed.contains(record.pupils)) {
            listed << record.pupils;
            ranked << record;
        }
    }
    return ranked;
}

QStringList recordsOfDeleted(const QString &folder, const Roster &roster)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder + "/records").entryInfoList(QDir::Files)) {
        if (std::ranges::all_of(file.fileName().section('.', 1, 1).split('_'),
                                [&](const QString &id) { return roster.deleted.contains(id); }))
            paths << file.filePath();
    }
    return paths;
}

RecordFiles::RecordFiles(const QString &classFolder, const WorkPlaces &local)
    : m_folder(classFolder), m_shared(recordFilesIn(classFolder))
{
    for (const WorkFolder &folder : local.all())
        m_waiting << recordFilesIn(folder.classPath());
}

std::optional<Error> RecordFiles::keep(const WorkPlaces &local, const ClassRecord &record)
{
    const WorkFolder folder = local.available();
    return writeFile(folder.classPath() + "/records/" + recordName(record), toJson(record));
}

std::optional<Error> RecordFiles::send(const Roster &roster, const QList<ClassRecord> &unkept)
{
    const auto belongs = [&](const ClassRecord &record) {
        return !roster.namesOf(record.pupils).isEmpty();
    };
    for (const ClassRecord &record : unkept) {
        if (std::optional<Error> error = belongs(record) ? write(record) : std::nullopt)
            return error;
    }
    for (SharedFiles<ClassRecord> &waiting : m_waiting) {
        waiting.refresh();
        for (const auto &[name, file] : waiting.files().asKeyValueRange()) {
            if (!file.content || !belongs(*file.content))
                continue;
            if (std::optional<Error> error = write(*file.content))
                return error;
            deleteFile(waiting.pathOf(name));
        }
    }
    return std::nullopt;
}

std::optional<Error> RecordFiles::write(const ClassRecord &record) const
{
    SharedFiles<ClassRecord> theirs = recordFilesIn(m_folder);
    theirs.refresh({recordStem(record) + "*.json"});
    for (const ClassRecord &earlier : theirs.contents()) {
        if (recordStem(earlier) == recordStem(record) && !record.beats(earlier))
            return std::nullopt;
    }
    if (auto error = writeShared(m_folder, "records", recordName(record), toJson(record)))
        return error;
    for (const auto &[name, file] : theirs.files().asKeyValueRange()) {
        if (file.content && name != recordName(record))
            deleteFile(theirs.pathOf(name));
    }
    return std::nullopt;
}

QList<ClassRecord> RecordFiles::read(const QString &table, const QStringList &pupils)
{
    m_shared.refresh({table + ".*.json", "*." + pupils.join('_') + ".*.json"});
    QList<ClassRecord> records;
    for (const SharedFiles<ClassRecord>::File &file : m_shared.files()) {
        if (file.content && !file.fault)
            records << *file.content;
    }
    return records;
}

} // namespace snake
