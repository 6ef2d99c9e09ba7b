#include "teacherdesk.h"

#include "ids.h"
#include "systemfiles.h"

namespace snake {
namespace {

QStringList &openDesks()
{
    static QStringList desks;
    return desks;
}

} // namespace

/// What one look at the folder found.
struct TeacherDesk::Reading
{
    std::optional<Roster> roster;
    QList<Status> statuses;
    QString trouble;
    bool listIsLost = false;
    QList<Orders> orders;
    QList<SentLetter> letters;
};

/// Used on the disk thread only.
class TeacherDesk::Files
{
public:
    Files(const QString &folder, const QString &desk)
        : m_folder(folder), m_name(desk + ".json"), m_roster(folder),
          m_statuses(statusFiles(folder)), m_orders(ordersFiles(folder)), m_mail(folder)
    {
    }

    Reading exchange(const Orders &orders, const QList<Letter> &letters)
    {
        const Result<Roster> roster = m_roster.read();
        if (!roster)
            return {{}, {}, roster.error().message, m_roster.isLost()};
        m_statuses.refresh();
        std::optional<Error> error = roster->isDeleted() ? std::nullopt : send(orders);
        for (const Letter &letter : roster->isDeleted() ? QList<Letter>() : letters) {
            if (const std::optional<Error> failed = m_mail.post(letter))
                error = failed;
        }
        return {*roster,
                m_statuses.contents(),
                error ? error->message : QString(),
                m_roster.isLost(),
                latestOrders(m_orders),
                m_mail.survey(QDateTime::currentDateTimeUtc())};
    }

    bool withdraw() { return deleteFile(m_folder + "/controls/" + m_name); }

private:
    std::optional<Error> send(Orders orders)
    {
        const QDir folder(m_folder + "/controls");
        orders.revision = m_written.revision;
        if (orders == m_written && folder.exists(m_name))
            return std::nullopt;
        // After a crash, the teacher could not otherwise end what the last window began.
        if (m_written.revision == 0) {
            for (const QString &name : folder.entryList(QDir::Files)) {
                if (isSameComputer(name, m_name))
                    deleteFile(folder.filePath(name));
            }
        }
        ++orders.revision;
        auto error = writeShared(m_folder, "controls", m_name, toJson(orders));
        if (!error)
            m_written = orders;
        return error;
    }

    QString m_folder;
    QString m_name;
    RosterReader m_roster;
    SharedFiles<Status> m_statuses;
    SharedFiles<Orders> m_orders;
    Mail m_mail;
    Orders m_written;
};

TeacherDesk::TeacherDesk(const QString &classFolder, const QString &dataFolder, UptimeClock clock)
    : m_folder(classFolder), m_id(newLaptopId(dataFolder)), m_clock(std::move(clock)),
      m_files(std::make_shared<Files>(classFolder, m_id)), m_outbox(dataFolder, classFolder)
{
    m_localThread.run([outbox = m_outbox] { return outbox.load(); },
                      [this](const QList<Letter> &left) { m_unposted += left; });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        constexpr Millis slow = 5000;
        if (m_askedAt && now() - *m_askedAt > slow)
            setNotice(tr("The folder %1 does not answer. Snake School keeps trying.")
                          .arg(QDir::toNativeSeparators(m_folder)));
        const Controls before = roomControls();
        m_controls.expire(now());
        m_elsewhere.expire(now());
        if (roomControls() != before)
            emit controlsChanged();
        if (m_askedAt)
            derive();
        refresh();
    });
    openDesks() << m_id;
    m_timer.start(1000);
    refresh();
}

TeacherDesk::~TeacherDesk()
{
    openDesks().removeAll(m_id);
    m_thread.run([files = m_files] { return files->withdraw(); }, [](bool) {});
}

bool TeacherDesk::isOpenHere(const QString &desk)
{
    return openDesks().contains(desk);
}

void TeacherDesk::refresh()
{
    if (m_askedAt)
        return;
    m_askedAt = now();
    m_sent = orders();
    m_thread.run([files = m_files, orders = m_sent,
                  letters = m_unposted] { return files->exchange(orders, letters); },
                 [this](const Reading &reading) { take(reading); });
}

void TeacherDesk::take(const Reading &reading)
{
    m_askedAt.reset();
    if (reading.roster) {
        m_roster = *reading.roster;
        m_room.update(reading.statuses, now());
        takeOthers(reading.orders);
        takeLetters(reading.letters);
    }
    setNotice(reading.trouble);
    if (std::exchange(m_listIsLost, reading.listIsLost) != reading.listIsLost)
        emit noticeChanged();
    if (!std::exchange(m_ready, true)) {
        m_overview = m_room.overview(m_roster, now());
        emit overviewChanged();
    }
    derive();
    if (orders() != m_sent)
        refresh();
}

void TeacherDesk::takeOthers(const QList<Orders> &others)
{
    const Controls before = roomControls();
    const Controls elsewhereBefore = std::exchange(m_elsewhere, {});
    m_others = others;
    m_others.removeIf([this](const Orders &other) { return other.desk == m_id; });
    Orders own = orders();
    for (const Orders &other : std::as_const(m_others)) {
        own.drop(other.ended);
        for (Orders &each : m_others)
            each.drop(other.ended + m_ended);
    }
    m_controls = own.controls;
    // Another desk's clock is known only through a laptop that both can see.
    for (const auto &[laptop, offset] : own.offsets.asKeyValueRange()) {
        Controls there = controlsFor(laptop, m_others, now() + offset);
        for (Millis &end : there.until)
            end -= offset;
        there.swapsFrom -= offset;
        there.round.startsAt -= offset;
        if (there.until.size() > m_elsewhere.until.size())
            m_elsewhere = there;
    }
    if (roomControls() != before || m_elsewhere != elsewhereBefore)
        emit controlsChanged();
}

Controls TeacherDesk::roomControls() const
{
    if (m_elsewhere.until.isEmpty())
        return m_controls;
    const QMap<QString, Millis> here{{m_id, 0}};
    return controlsFor(m_id, {{m_id, 0, m_controls, here}, {{}, 0, m_elsewhere, here}}, now());
}

void TeacherDesk::takeLetters(const QList<SentLetter> &posted)
{
    const QList<SentLetter> before = letters();
    m_posted = posted;
    m_unposted.removeIf([this](const Letter &letter) {
        const bool isDone = m_roster.isDeleted()
                            || Mail::isTooOld(letter, QDateTime::currentDateTimeUtc())
                            || std::ranges::any_of(m_posted, [&](const SentLetter &sent) {
                                   return sent.letter.id == letter.id;
                               });
        if (isDone)
            m_localThread.run([outbox = m_outbox, id = letter.id] { return outbox.drop(id); },
                              [](bool) {});
        return isDone;
    });
    if (letters() != before)
        emit lettersChanged();
}

Result<QString> TeacherDesk::send(Letter letter)
{
    const int longest =
        letter.kind == Letter::Kind::Program ? Letter::longestProgram : Letter::longestNote;
    if (letter.text.size() > longest)
        return Error{tr("This is too long to send. It may have %1 characters.").arg(longest)};
    letter.id = newId();
    letter.sent = QDateTime::currentDateTimeUtc();
    m_unposted << letter;
    // If this fails too, it is still posted as long as the window is open.
    m_localThread.run([outbox = m_outbox, letter] { return outbox.keep(letter); },
                      [](const std::optional<Error> &) {});
    refresh();
    emit lettersChanged();
    return letter.id;
}

QList<SentLetter> TeacherDesk::letters() const
{
    QList<SentLetter> all = m_posted;
    for (const Letter &letter : m_unposted)
        all << SentLetter{letter};
    return all;
}

void TeacherDesk::derive()
{
    const Overview overview = m_room.overview(m_roster, now());
    if (std::exchange(m_overview, overview) != overview)
        emit overviewChanged();
}

void TeacherDesk::setNotice(const QString &notice)
{
    if (std::exchange(m_notice, notice) != notice)
        emit noticeChanged();
}

Orders TeacherDesk::orders() const
{
    QStringList queue;
    for (const int seat : m_overview.helpQueue)
        queue << m_overview.seats[seat].laptop;
    return {m_id, 0, m_controls, m_room.offsets(), queue, m_room.helped(), m_ended};
}

void TeacherDesk::bringEveryoneTo(const StepAddress &step)
{
    m_controls.target = step;
    m_controls.order = newId();
    m_controls.wayOrder = newId(); // Those who have changed their way come back to the class's.
    start(Control::GoTo);
}

void TeacherDesk::stopAtStage(const QString &course, const QString &stage)
{
    m_controls.lastStage = {course, stage, {}};
    start(Control::StopAtStage);
}

void TeacherDesk::setWay(const Way &way)
{
    m_controls.way = way;
    m_controls.wayOrder = newId();
    way == Way() ? end(Control::Way) : start(Control::Way);
}

void TeacherDesk::startSwapTimer(int minutes)
{
    m_controls.swapEvery = std::max(1, minutes) * oneMinute;
    m_controls.swapsFrom = now();
    start(Control::SwapTimer);
}

void TeacherDesk::start(Control control)
{
    m_controls.until[control] = now() + lifetimeOf(control);
    refresh();
    emit controlsChanged();
}

void TeacherDesk::ask(const StepAddress &step, Question::Kind kind)
{
    m_controls.poll = {newId(), step, kind};
    start(Control::Ask);
}

void TeacherDesk::startRound(const ClassRound &round)
{
    m_controls.round = round;
    start(Control::Round);
}

void TeacherDesk::endWhoeverSetIt(Control control)
{
    for (const Orders &other : std::as_const(m_others)) {
        if (other.controls.isOn(control))
            m_ended << other.keyOf(control);
    }
    m_elsewhere.until.remove(control);
    end(control);
}

void TeacherDesk::end(Control control)
{
    m_controls.until.remove(control);
    refresh();
    emit controlsChanged();
}

void TeacherDesk::markHelped(const QString &laptop)
{
    m_room.markHelped(laptop);
    derive();
    refresh();
}

} // namespace snake
