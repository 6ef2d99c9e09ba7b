#include "laptopfiles.h"

#include "ids.h"
#include "sharedwork.h"
#include "systemfiles.h"

namespace snake {
namespace {

/// One work for each pupil or pair, by their ids.
QMap<QString, Work> byPupils(const QList<Work> &copies)
{
    QMap<QString, Work> merged;
    for (const Work &copy : copies) {
        const QString key = copy.pupils.join('_');
        if (merged.contains(key))
            absorb(merged[key], copy);
        else
            merged[key] = copy;
    }
    return merged;
}

} // namespace

LaptopFiles::LaptopFiles(const QString &folder, const WorkPlaces &local, const QString &laptop)
    : m_folder(folder), m_laptop(laptop), m_roster(folder), m_orders(ordersFiles(folder)),
      m_mail(folder), m_local(local), m_records(folder, local),
      m_filesOut(local.paths(), folder, Sharing::WithFolder),
      m_filesIn({folder}, local.current().path(), Sharing::None), m_theirFiles(folder)
{
}

void LaptopFiles::setLocalPlaces(const WorkPlaces &local)
{
    m_local = LocalWork(local);
    m_records = {m_folder, local};
    m_filesOut = {local.paths(), m_folder, Sharing::WithFolder};
    m_filesIn = {{m_folder}, local.current().path(), Sharing::None};
}

LaptopFiles::Reading LaptopFiles::exchange(const Request &request)
{
    const Result<Roster> roster = m_roster.read();
    if (!roster)
        return {{}, roster.error().message};
    Reading reading{*roster, {}, latestOrders(m_orders)};
    std::optional<Error> error;
    if (request.status && !roster->isDeleted()
        && std::ranges::all_of(request.pupils, [&](const auto &id) { return roster->has(id); }))
        error = writeShared(m_folder, "status", m_laptop + ".json", toJson(*request.status));
    for (const QString &receipt : roster->isDeleted() ? QStringList() : request.receipts) {
        if (const std::optional<Error> failed = m_mail.signFor(receipt))
            error = failed;
    }
    reading.letters = m_mail.waitingFor(request.pupils);
    if (request.withWork) {
        if (const std::optional<Error> failed = exchangeWork(*roster, request, reading))
            error = failed;
        if (const std::optional<Error> failed = m_records.send(*roster, request.newRecords))
            error = failed;
        else if (!request.table.isEmpty())
            reading.records = m_records.read(request.table, request.pupils);
        removeOldStatuses();
    }
    reading.trouble = error ? error->message : QString();
    return reading;
}

bool LaptopFiles::close(const QStringList &receipts)
{
    exchange({m_last.pupils, {}, true, m_last.pick, m_last.unsaved, receipts});
    return deleteFile(m_folder + "/status/" + m_laptop + ".json");
}

std::optional<Error> LaptopFiles::exchangeWork(const Roster &roster, const Request &request,
                                               Reading &reading)
{
    const QStringList &pupils = request.pupils;
    const QList<Work> local = m_local.copies() + request.unsaved;
    const bool folderChanged = m_theirFiles.refreshFor(pupils);
    if (folderChanged)
        m_handedIn.remove(pupils.join('_'));
    if (!pupils.isEmpty()
        && (folderChanged || request.pick != m_last.pick || local != m_localCopies)) {
        const QList<Work> copies = m_theirFiles.contents() + local;
        reading.work = m_theirs = workOf(pupils, copies);
        reading.partners = workOfPartners(pupils, copies);
    }
    // A disk that refuses them is no trouble of the folder's, and the store tells of it.
    if (!pupils.isEmpty())
        m_filesIn.copy(m_theirs);
    m_last = request;
    m_localCopies = local;
    reading.passedOver = std::ranges::any_of(
        m_theirFiles.files(), [](const auto &file) { return file.fault && !file.content; });

    // Others' work is a backlog, and must not hold up the pupils at the laptop for long.
    const Millis backlogEnds = uptime() + 500;
    bool mayCatchUp = true;
    std::optional<Error> error;
    const QMap<QString, Work> owed = byPupils(local);
    for (const auto &[key, work] : owed.asKeyValueRange()) {
        const QStringList names = roster.namesOf(work.pupils);
        if (std::ranges::any_of(work.pupils, [&](auto &id) { return roster.deleted.contains(id); }))
            takeBack(work.pupils);
        const bool isTheirs = work.pupils == pupils;
        if (names.size() != work.pupils.size() || m_handedIn.value(key) == work
            || !(isTheirs || mayCatchUp))
            continue;
        WorkFiles others(m_folder);
        others.refreshFor(isTheirs ? QStringList() : QStringList(key));
        const std::optional<Error> codeFailed = handIn(work, isTheirs ? m_theirFiles : others);
        if (const std::optional<Error> failed = codeFailed ? codeFailed : m_filesOut.copy(work))
            error = failed;
        else
            m_handedIn[key] = work;
        mayCatchUp = uptime() < backlogEnds;
    }
    reading.delivered = m_handedIn.value(pupils.join('_')).buffers;
    return error;
}

std::optional<Error> LaptopFiles::handIn(const Work &work, const WorkFiles &files) const
{
    Work there;
    there.pupils = work.pupils;
    for (const WorkFiles::File &file : files.files()) {
        if (!file.fault && file.content && file.content->pupils == work.pupils)
            absorb(there, *file.content);
    }
    return includes(there, work) ? std::nullopt : files.write(work, m_laptop);
}

/// What was written before the news of a deletion came through a sync tool.
void LaptopFiles::takeBack(const QStringList &pupils) const
{
    QDir work(m_folder + "/work");
    for (const QString &name : work.entryList({pupils.join('_') + "-*"}, QDir::Files)) {
        if (isSameComputer(name.section('-', 1), m_laptop))
            work.remove(name);
    }
}

/// A crash leaves a status behind. One that still changes belongs to another window.
void LaptopFiles::removeOldStatuses()
{
    if (!m_firstReachedAt) {
        m_firstReachedAt = uptime();
        for (const QFileInfo &file : QDir(m_folder + "/status").entryInfoList(QDir::Files)) {
            if (isSameComputer(file.fileName(), m_laptop) && !file.fileName().startsWith(m_laptop))
                m_oldStatuses[file.filePath()] = file.lastModified();
        }
    } else if (uptime() - *m_firstReachedAt > 3 * Status::heartbeat) {
        const QMap<QString, QDateTime> old = std::exchange(m_oldStatuses, {});
        for (const auto &[path, modified] : old.asKeyValueRange()) {
            if (QFileInfo(path).lastModified() == modified)
                deleteFile(path);
        }
    }
}

} // namespace snake
