#include "roster.h"

#include "ids.h"
#include "workfolder.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QSet>

namespace snake {
namespace {

struct ClassList
{
    Q_DECLARE_TR_FUNCTIONS(ClassList)
};

QString storedPlanName(PlanKind plan)
{
    return plan == PlanKind::Taster ? "taster" : plan == PlanKind::Puzzle ? "puzzle" : "build";
}

QDate storedDay(const QJsonValue &value)
{
    return QDate::fromString(value.toString(), Qt::ISODate);
}

} // namespace

bool Roster::has(const QString &pupilId) const
{
    return std::ranges::find(pupils, pupilId, &Pupil::id) != pupils.end();
}

QStringList Roster::namesOf(const QStringList &pupilIds) const
{
    QStringList names;
    for (const QString &pupilId : pupilIds) {
        if (const auto found = std::ranges::find(pupils, pupilId, &Pupil::id);
            found != pupils.end())
            names << found->name;
    }
    return names;
}

QStringList Roster::newcomersAmong(const QStringList &names) const
{
    Roster listed;
    for (const QString &name : names)
        listed.pupils << Pupil{QString::number(listed.pupils.size()), name};
    listed.tidy(); // As they would be stored: the second `Anna` is `Anna (2)`.
    QSet<QString> known;
    for (const Pupil &pupil : pupils)
        known << pupil.name.toCaseFolded();
    QStringList newcomers = names;
    for (const Pupil &pupil : std::as_const(listed.pupils)) {
        if (known.contains(pupil.name.toCaseFolded()))
            newcomers[pupil.id.toInt()].clear();
    }
    newcomers.removeAll(QString());
    return newcomers;
}

void Roster::merge(const Roster &other)
{
    deleted += other.deleted;
    if (other.id != id) {
        if (isDeleted() && !deleted.contains(other.id))
            deleted = std::exchange(*this, other).deleted;
    } else {
        if (other.revision > revision)
            std::tie(name, revision, plan, pin, binnedOn) =
                std::tie(other.name, other.revision, other.plan, other.pin, other.binnedOn);
        pupils += std::exchange(bin, {});
        for (const Pupil &pupil : other.pupils + other.bin) {
            const auto ours = std::ranges::find(pupils, pupil.id, &Pupil::id);
            if (ours == pupils.end())
                pupils << pupil;
            else if (pupil.revision > ours->revision)
                *ours = pupil;
        }
    }
    tidy();
}

void Roster::tidy()
{
    deleted.sort();
    deleted.removeDuplicates();
    pupils += std::exchange(bin, {});
    pupils.removeIf([this](const Pupil &pupil) {
        return std::ranges::binary_search(std::as_const(deleted), pupil.id);
    });
    if (isDeleted()) {
        name.clear();
        pupils.clear();
        plan.reset();
        pin.clear();
        binnedOn = {};
    }
    const auto isBinned = [](const Pupil &pupil) { return pupil.binnedOn.isValid(); };
    std::ranges::copy_if(std::as_const(pupils), std::back_inserter(bin), isBinned);
    pupils.removeIf(isBinned);
    QSet<QString> taken;
    QHash<QString, int> namesakes;
    for (Pupil &pupil : pupils) {
        const QString plain = pupil.name = WorkFolder::tidied({pupil.name}).value(0, "?");
        while (taken.contains(pupil.name.toCaseFolded())) {
            const QString mark = QString(" (%1)").arg(++namesakes[plain.toCaseFolded()] + 1);
            pupil.name = plain.left(WorkFolder::longestName - mark.size()).trimmed() + mark;
        }
        taken << pupil.name.toCaseFolded();
    }
    std::ranges::stable_sort(pupils, [](const Pupil &a, const Pupil &b) {
        return a.name.localeAwareCompare(b.name) < 0;
    });
}

QJsonObject toJsonObject(const Roster &roster)
{
    QJsonArray pupils;
    for (const Pupil &pupil : roster.pupils + roster.bin) {
        QJsonObject entry{{"id", pupil.id}, {"name", pupil.name}, {"revision", pupil.revision}};
        if (pupil.binnedOn.isValid())
            entry["binned"] = pupil.binnedOn.toString(Qt::ISODate);
        pupils << entry;
    }
    QJsonObject json{{"id", roster.id},
                     {"name", roster.name},
                     {"pupils", pupils},
                     {"deleted", QJsonArray::fromStringList(roster.deleted)},
                     {"revision", roster.revision}};
    if (roster.plan)
        json["plan"] = storedPlanName(*roster.plan);
    if (!roster.pin.isEmpty())
        json["pin"] = roster.pin;
    if (roster.binnedOn.isValid())
        json["binned"] = roster.binnedOn.toString(Qt::ISODate);
    return json;
}

Result<Roster, WorkFault> rosterFromJson(const QByteArray &bytes)
{
    const auto json = classJson(bytes);
    if (!json)
        return json.error();
    Roster roster{json->value("id").toString(),
                  json->value("name").toString().left(WorkFolder::longestName),
                  {},
                  classStrings(json->value("deleted")),
                  classNumber(json->value("revision"))};
    for (const PlanKind plan : planKinds) {
        if (json->value("plan").toString() == storedPlanName(plan))
            roster.plan = plan;
    }
    roster.pin = json->value("pin").toString();
    roster.binnedOn = storedDay(json->value("binned"));
    const QJsonArray pupils = json->value("pupils").toArray();
    // Copies that are merged may together hold more than one list may.
    if (!isId(roster.id) || !json->value("pupils").isArray()
        || pupils.size() > qsizetype(2) * Roster::mostPupils
        || !std::ranges::all_of(roster.deleted, isId))
        return WorkFault::Damaged;
    for (const auto pupil : pupils) {
        const QString id = pupil[u"id"].toString();
        if (!isId(id) || roster.has(id) || !pupil[u"name"].isString())
            return WorkFault::Damaged;
        roster.pupils << Pupil{id, pupil[u"name"].toString(), classNumber(pupil[u"revision"]),
                               storedDay(pupil[u"binned"])};
    }
    roster.tidy();
    return roster;
}

RosterReader::RosterReader(const QString &folder)
    : m_folder(folder), m_files(folder, Roster::largestFile, rosterFromJson)
{
}

Result<Roster> RosterReader::read()
{
    if (m_files.refresh({"class*.json"})) {
        m_roster = m_files.files().value("class.json").content;
        for (const Roster &copy : m_files.contents()) {
            if (m_roster)
                m_roster->merge(copy);
            else
                m_roster = copy;
        }
    }
    if (m_roster)
        return *m_roster;
    if (const std::optional<Error> error = obstacle())
        return *error;
    if (!QFileInfo(m_folder).isDir())
        return Error{ClassList::tr("The folder %1 cannot be reached.")
                         .arg(QDir::toNativeSeparators(m_folder))};
    return Error{ClassList::tr("There is no class in the folder %1.")
                     .arg(QDir::toNativeSeparators(m_folder))};
}

std::optional<Error> RosterReader::obstacle() const
{
    const std::optional<WorkFault> fault = m_files.files().value("class.json").fault;
    if (!fault)
        return std::nullopt;
    const QString text =
        fault == WorkFault::Newer
            ? ClassList::tr("The class list %1 comes from a newer Snake School.")
            : ClassList::tr("The class list %1 cannot be read. It may be damaged, or still being "
                            "copied.");
    return Error{text.arg(m_files.pathOf("class.json"))};
}

bool RosterReader::isLost() const
{
    if (m_files.files().contains("class.json"))
        return m_files.files().value("class.json").fault == WorkFault::Damaged;
    return !m_roster && QFileInfo(m_folder).isDir();
}

QStringList RosterReader::copies() const
{
    QStringList paths;
    for (const auto &[name, file] : m_files.files().asKeyValueRange()) {
        if (name.compare("class.json", Qt::CaseInsensitive) != 0 && m_roster && !file.fault
            && file.content
            && (file.content->id == m_roster->id || m_roster->deleted.contains(file.content->id)))
            paths << m_files.pathOf(name);
    }
    return paths;
}

} // namespace snake
