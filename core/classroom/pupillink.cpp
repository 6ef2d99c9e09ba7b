#include "pupillink.h"

#include "gamekeys.h"
#include "ids.h"
#include "membership.h"
#include "sharedwork.h"
#include "teacherdesk.h"

namespace snake {
namespace {

constexpr Millis workExchangeGap = 2900;
constexpr Millis folderPatience = 8000;

} // namespace

PupilLink::PupilLink(WorkStore &store, const QString &dataFolder, UptimeClock clock)
    : m_store(store), m_dataFolder(dataFolder), m_laptop(newLaptopId(dataFolder)),
      m_clock(std::move(clock)), m_status(m_laptop)
{
    connect(&m_timer, &QTimer::timeout, this, &PupilLink::tick);
    connect(&store, &WorkStore::placesChanged, this, [this] {
        if (!m_folderThread)
            return;
        m_folderThread->run(
            [files = m_files, places = m_store.places()] {
                files->setLocalPlaces(places);
                return true;
            },
            [this](bool) { refresh(); });
    });
    const QString prepared = QDir(dataFolder).absoluteFilePath("class");
    if (const std::optional<Membership> membership = Membership::load(dataFolder)) {
        connectTo(membership->folder);
        takeRoster(membership->roster);
    } else if (QFileInfo(prepared).isDir()) {
        connectTo(prepared);
    }
}

PupilLink::~PupilLink()
{
    blockSignals(true);
    disconnectFolder();
}

void PupilLink::join(const QString &folder)
{
    leave();
    connectTo(QFileInfo(folder).absoluteFilePath());
    emit updated();
}

void PupilLink::leave()
{
    const bool wasJoined = isJoined();
    if (wasJoined)
        pick({});
    disconnectFolder();
    m_roster = {};
    m_controls = {};
    m_receipts.clear();
    m_records.clear();
    m_newRecords.clear();
    m_outOfReach = false;
    if (wasJoined) {
        m_localThread.run([data = m_dataFolder] { return Membership::forget(data); }, [](bool) {});
        emit membershipChanged();
    }
    emit updated();
}

void PupilLink::connectTo(const QString &folder)
{
    m_folder = folder;
    m_files = std::make_shared<LaptopFiles>(folder, m_store.places(), m_laptop);
    m_folderThread.emplace();
    m_status.resend();
    m_timer.start(1000);
    QMetaObject::invokeMethod(this, &PupilLink::refresh, Qt::QueuedConnection);
}

void PupilLink::disconnectFolder()
{
    if (m_folderThread && isJoined()) {
        m_store.flush();
        m_folderThread->run(
            [files = m_files, receipts = m_receipts] { return files->close(receipts); },
            [](bool) {});
    }
    m_timer.stop();
    m_folderThread.reset();
    m_files.reset();
    m_askedAt.reset();
    m_folder.clear();
}

void PupilLink::pick(QStringList pupilIds)
{
    pupilIds.removeIf([this](const QString &id) { return !m_roster.has(id); });
    pupilIds.removeDuplicates();
    pupilIds = pupilIds.mid(0, 2);
    pupilIds.sort();
    if (pupilIds == pupils())
        return;
    emit pupilsAboutToChange();
    m_store.open(m_roster.namesOf(pupilIds), pupilIds);
    m_fromDisk = m_fromFolder = {};
    m_delivered.clear();
    m_partners.clear();
    m_rivals.clear();
    m_letters.clear();
    m_hasLostPupil = false;
    m_codeWaits = m_passedOver = false;
    m_awaitsDisk = m_awaitsFolder = !pupilIds.isEmpty();
    const int pick = ++m_pick;
    if (m_awaitsDisk) {
        m_localThread.run(
            [pupilIds, places = m_store.places(), unsaved = m_store.unsaved()] {
                const QList<Work> copies = LocalWork(places).copies() + unsaved;
                return std::pair(workOf(pupilIds, copies), workOfPartners(pupilIds, copies));
            },
            [this, pick](const std::pair<Work, QList<Work>> &found) {
                if (pick != m_pick)
                    return;
                m_awaitsDisk = false;
                m_fromDisk = found.first;
                if (m_partners.isEmpty())
                    m_partners = found.second;
                deliver();
                emit updated();
            });
    }
    refresh();
    emit workChanged();
    emit updated();
}

void PupilLink::stopWaiting()
{
    m_awaitsFolder = m_awaitsDisk = false;
    emit updated();
}

void PupilLink::deliver()
{
    Work all = m_store.work();
    absorb(all, m_fromDisk);
    absorb(all, m_fromFolder);
    const bool inLesson = m_activity().showsCode();
    m_codeWaits = inLesson && all.buffers != m_store.work().buffers;
    if (inLesson)
        return;
    m_fromDisk = m_fromFolder = {};
    const bool hasGrown = all != m_store.work();
    if (hasGrown)
        m_store.receive(all);
    findRivals();
    if (hasGrown)
        emit workChanged();
}

bool PupilLink::hasDelivered(const QString &key) const
{
    return m_delivered.value(key) == m_store.work().buffers.value(key);
}

void PupilLink::findRivals()
{
    m_rivals.clear();
    if (m_partners.isEmpty())
        return;
    for (Work &partner : m_partners)
        absorb(partner, m_store.work());
    QStringList keys = rivalBuffers(m_partners[0], m_partners[1]);
    // Lines placed in a puzzle are not worth a question.
    keys.removeIf([](const QString &key) { return key.contains("/puzzle/"); });
    if (keys.isEmpty())
        return;
    for (const Work &partner : std::as_const(m_partners)) {
        const Pupil pupil{partner.pupils.first(), m_roster.namesOf(partner.pupils).value(0)};
        m_rivals << Rival{
            pupil, partner.buffers[keys.first()],
            OwnGame::in(partner, gamekey::idIn(keys.first())).value_or(OwnGame()).name};
    }
}

void PupilLink::useProgramsOf(const QString &pupilId)
{
    if (m_rivals.isEmpty())
        return;
    const int chosen = m_partners[0].pupils.contains(pupilId) ? 0 : 1;
    Work work = m_store.work();
    goOnFrom(work, m_partners[chosen], m_partners[1 - chosen]);
    m_store.receive(work);
    findRivals();
    emit workChanged();
    emit updated();
}

void PupilLink::askForHelp(bool asking)
{
    m_status.askForHelp(asking, now());
    refresh();
    emit updated();
}

std::optional<StepAddress> PupilLink::takeOrder()
{
    if (!m_controls.isOn(Control::GoTo) || m_obeyed.contains(m_controls.order))
        return std::nullopt;
    m_obeyed << m_controls.order;
    return m_controls.target;
}

std::optional<Way> PupilLink::takeWay(const QString &course)
{
    const QString who = (QStringList{course} + pupils()).join(' ');
    if (!m_controls.isOn(Control::Way) || m_obeyed.contains(m_controls.wayOrder + who))
        return std::nullopt;
    m_obeyed << m_controls.wayOrder + who;
    Way way = m_controls.way;
    // Where the teacher has changed one half, the other stays as the pupil has it.
    if (const Way before = std::exchange(m_ways[who], way); before != way) {
        way.mode = way.mode == before.mode ? std::nullopt : way.mode;
        way.form = way.form == before.form ? std::nullopt : way.form;
    }
    return way;
}

void PupilLink::vote(const QString &given)
{
    m_status.vote({m_controls.poll.id, given});
    refresh();
}

void PupilLink::report(const RoundEntry &entry, bool atOnce)
{
    m_status.report(entry);
    if (!atOnce)
        return;
    m_status.resend();
    refresh();
}

void PupilLink::followRecords(const QString &table)
{
    if (std::exchange(m_table, table) != table && !table.isEmpty())
        refresh();
}

void PupilLink::addRecord(const ClassRecord &record)
{
    m_newRecords << record;
    // If this fails, it is still sent as long as the window is open.
    m_localThread.run(
        [places = m_store.places(), record] { return RecordFiles::keep(places, record); },
        [this](const std::optional<Error> &) { refresh(); });
}

void PupilLink::putAway(const QString &letter)
{
    const auto found = std::ranges::find(m_letters, letter, &Letter::id);
    if (found == m_letters.end())
        return;
    for (const QString &pupil : pupils()) {
        if (found->to.contains(pupil))
            m_receipts << Mail::receipt(letter, pupil);
    }
    m_letters.erase(found);
    refresh();
    emit updated();
}

void PupilLink::refresh()
{
    m_wantsRefresh = true;
    exchange();
}

void PupilLink::sendWorkNow()
{
    m_store.flush();
    refresh();
}

void PupilLink::tick()
{
    m_outOfReach |= m_askedAt && now() - *m_askedAt > folderPatience;
    m_controls.expire(now());
    exchange();
    emit updated();
}

void PupilLink::exchange()
{
    if (m_askedAt || !m_folderThread)
        return;
    m_askedAt = now();
    const auto passed = std::ranges::count_if(
        m_store.work().steps, [](const StepRecord &step) { return step.passed.has_value(); });
    m_status.observe(pupils(), m_activity(), passed, now());
    const bool withWork = std::exchange(m_wantsRefresh, false) || now() >= m_workDueAt;
    if (withWork)
        m_workDueAt = now() + workExchangeGap;
    LaptopFiles::Request request{pupils(), m_status.take(now()), withWork, m_pick};
    request.receipts = m_receipts;
    request.newRecords = m_newRecords;
    request.table = m_table;
    if (m_store.cannotSave())
        request.unsaved = m_store.unsaved();
    request.unsaved.removeIf([](const Work &work) { return work.pupils.isEmpty(); });
    m_folderThread->run([files = m_files, request] { return files->exchange(request); },
                        [this, request](const auto &reading) { take(request, reading); });
}

void PupilLink::take(const LaptopFiles::Request &request, const LaptopFiles::Reading &reading)
{
    m_askedAt.reset();
    if (!isJoined()
        && (!reading.roster || reading.roster->isDeleted() || reading.roster->binnedOn.isValid())) {
        const QString deleted =
            tr("The class in %1 has been deleted.").arg(QDir::toNativeSeparators(m_folder));
        leave();
        emit joinFailed(reading.roster ? deleted : reading.trouble);
        return;
    }
    m_outOfReach = !reading.trouble.isEmpty();
    if (m_outOfReach) {
        m_status.resend();
        m_workDueAt = 0;
    }
    if (request.withWork && request.pick == m_pick) {
        m_awaitsFolder = false;
        m_passedOver = reading.passedOver;
        m_delivered.insert(reading.delivered);
        if (reading.work) {
            m_fromFolder = *reading.work;
            m_partners = reading.partners;
            deliver();
        }
    }
    if (reading.records)
        m_records = *reading.records;
    if (request.withWork && !m_outOfReach) {
        m_newRecords.removeIf(
            [&](const auto &record) { return request.newRecords.contains(record); });
    }
    if (reading.roster) {
        takeOrders(reading.orders);
        if (request.pick == m_pick)
            takeLetters(reading.letters);
        takeRoster(*reading.roster);
    }
    if (m_wantsRefresh)
        exchange();
    emit updated();
}

void PupilLink::takeOrders(QList<Orders> all)
{
    for (const Orders &orders : std::as_const(all))
        m_ended += orders.ended;
    m_ended.removeDuplicates();
    // The teacher's own window must stay free.
    all.removeIf([this](const Orders &orders) {
        return TeacherDesk::isOpenHere(orders.desk) && isSameComputer(orders.desk, m_laptop);
    });
    for (Orders &orders : all)
        orders.drop(m_ended);
    m_status.hear(all);
    m_controls = controlsFor(m_laptop, all, now());
}

void PupilLink::takeLetters(const QList<Letter> &letters)
{
    m_letters = letters;
    m_letters.removeIf([this](const Letter &letter) {
        return std::ranges::none_of(pupils(), [&](const QString &pupil) {
            return letter.to.contains(pupil)
                   && !m_receipts.contains(Mail::receipt(letter.id, pupil));
        });
    });
}

void PupilLink::takeRoster(Roster roster)
{
    // The laptop stays in a class that lies in the bin, to learn whether it comes back or goes.
    if (roster.binnedOn.isValid())
        roster.pupils.clear();
    roster.bin.clear();
    if (roster == m_roster)
        return;
    const bool wasJoined = isJoined();
    const bool moreDeleted = roster.deleted != m_roster.deleted;
    if (!wasJoined)
        emit pupilsAboutToChange();
    m_roster = roster;
    const bool hadPupils = !pupils().isEmpty();
    pick(pupils());
    m_hasLostPupil = hadPupils && pupils().isEmpty();
    if (Work renamed = m_store.work(); !renamed.pupils.isEmpty()) {
        renamed.names = WorkFolder::tidied(roster.namesOf(renamed.pupils));
        m_store.receive(renamed);
        emit workChanged();
    }
    if (moreDeleted)
        m_store.flush(); // A later save would bring back what is dropped.
    m_localThread.run(
        [membership = Membership{m_folder, roster}, data = m_dataFolder, local = m_store.places()] {
            LocalWork(local).dropDeleted(membership.roster);
            return membership.save(data);
        },
        [this](const auto &) { refresh(); });
    if (roster.isDeleted()) {
        leave();
    } else if (!wasJoined) {
        emit membershipChanged();
    }
    emit rosterChanged();
}

} // namespace snake
