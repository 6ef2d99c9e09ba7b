#include "letters.h"

#include "ids.h"
#include "systemfiles.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace snake {
namespace {

constexpr qint64 largestLetterFile = 1024 * 1024;

// In the order of the enum.
const QStringList letterWords{"note", "hint", "program"};

QStringList receiptsIn(const QString &classFolder)
{
    return QDir(classFolder + "/receipts").entryList({"*.json"}, QDir::Files, QDir::Unsorted);
}

} // namespace

QByteArray toJson(const Letter &letter)
{
    return classBytes({{"id", letter.id},
                       {"kind", letterWords[int(letter.kind)]},
                       {"to", QJsonArray::fromStringList(letter.to)},
                       {"text", letter.text},
                       {"at", toJsonObject(letter.at)},
                       {"sent", letter.sent.toMSecsSinceEpoch()}});
}

Result<Letter, WorkFault> letterFromJson(const QByteArray &bytes)
{
    const auto parsed = classJson(bytes);
    if (!parsed)
        return parsed.error();
    const QJsonObject &json = *parsed;
    const qsizetype kind = letterWords.indexOf(json["kind"].toString());
    const Letter letter{Letter::Kind(std::max<qsizetype>(kind, 0)),
                        classStrings(json["to"]),
                        json["text"].toString(),
                        addressFromJson(json["at"]),
                        json["id"].toString(),
                        QDateTime::fromMSecsSinceEpoch(classNumber(json["sent"])).toUTC()};
    const int longest =
        letter.kind == Letter::Kind::Program ? Letter::longestProgram : Letter::longestNote;
    if (kind < 0 || !isId(letter.id) || letter.text.size() > longest
        || letter.to.size() > qsizetype(2) * Roster::mostPupils
        || !std::ranges::all_of(letter.to, isId))
        return WorkFault::Damaged;
    return letter;
}

QStringList lettersToDeleted(const QString &classFolder, const Roster &roster)
{
    const auto isDeleted = [&](const QString &pupil) { return roster.deleted.contains(pupil); };
    SharedFiles<Letter> files(classFolder + "/mail", largestLetterFile, letterFromJson);
    files.refresh();
    QStringList paths;
    for (const auto &[name, file] : files.files().asKeyValueRange()) {
        if (file.content ? std::ranges::all_of(file.content->to, isDeleted)
                         : roster.isDeleted() && isId(name.section('.', 0, 0)))
            paths << files.pathOf(name);
    }
    for (const QString &name : receiptsIn(classFolder)) {
        if (isDeleted(name.section('-', 1).left(roster.id.size())))
            paths << classFolder + "/receipts/" + name;
    }
    return paths;
}

Mail::Mail(const QString &classFolder)
    : m_folder(classFolder), m_files(classFolder + "/mail", largestLetterFile, letterFromJson)
{
}

QString Mail::receipt(const QString &letter, const QString &pupil)
{
    return letter + '-' + pupil + ".json";
}

QList<Letter> Mail::letters()
{
    m_files.refresh();
    QList<Letter> all;
    for (const auto &[name, file] : m_files.files().asKeyValueRange()) {
        // A letter never changes, so a sync tool's copy of it has nothing to add.
        if (file.content && name == file.content->id + ".json")
            all << *file.content;
    }
    std::ranges::stable_sort(all, {}, &Letter::sent);
    return all;
}

std::optional<Error> Mail::post(const Letter &letter) const
{
    return writeShared(m_folder, "mail", letter.id + ".json", toJson(letter));
}

bool Mail::isTooOld(const Letter &letter, const QDateTime &now)
{
    constexpr int longestWait = 30;
    return letter.sent.addDays(longestWait) < now;
}

QList<SentLetter> Mail::survey(const QDateTime &now)
{
    const QList<Letter> all = letters();
    const QStringList names = all.isEmpty() ? QStringList() : receiptsIn(m_folder);
    const QSet<QString> receipts(names.begin(), names.end());
    QList<SentLetter> sent;
    for (const Letter &letter : all) {
        QStringList readBy = letter.to;
        readBy.removeIf(
            [&](const QString &id) { return !receipts.contains(receipt(letter.id, id)); });
        const bool isSpent =
            isTooOld(letter, now) || (readBy == letter.to && letter.sent.addDays(1) < now);
        if (!isSpent || !deleteFile(m_files.pathOf(letter.id + ".json"))) {
            sent << SentLetter{letter, true, readBy};
            continue;
        }
        for (const QString &pupil : std::as_const(readBy))
            deleteFile(m_folder + "/receipts/" + receipt(letter.id, pupil));
    }
    return sent;
}

QList<Letter> Mail::waitingFor(const QStringList &pupils)
{
    QList<Letter> waiting = pupils.isEmpty() ? QList<Letter>() : letters();
    waiting.removeIf([&](const Letter &letter) {
        return std::ranges::all_of(pupils, [&](const QString &pupil) {
            if (!letter.to.contains(pupil))
                return true;
            const QString name = receipt(letter.id, pupil);
            if (!m_signed.contains(name) && QFile::exists(m_folder + "/receipts/" + name))
                m_signed << name;
            return m_signed.contains(name);
        });
    });
    return waiting;
}

std::optional<Error> Mail::signFor(const QString &receipt)
{
    if (m_signed.contains(receipt))
        return std::nullopt;
    auto error = writeShared(m_folder, "receipts", receipt, classBytes({}));
    if (!error)
        m_signed << receipt;
    return error;
}

Outbox::Outbox(const QString &dataFolder, const QString &classFolder)
{
    constexpr int hashDigits = 12;
    const QByteArray hash =
        QCryptographicHash::hash(QDir::cleanPath(classFolder).toUtf8(), QCryptographicHash::Sha256);
    m_folder = dataFolder + "/outbox/" + hash.toHex().left(hashDigits);
}

QList<Letter> Outbox::load() const
{
    SharedFiles<Letter> files(m_folder, largestLetterFile, letterFromJson);
    files.refresh();
    return files.contents();
}

std::optional<Error> Outbox::keep(const Letter &letter) const
{
    return writeFile(m_folder + '/' + letter.id + ".json", toJson(letter));
}

bool Outbox::drop(const QString &id) const
{
    return deleteFile(m_folder + '/' + id + ".json");
}

} // namespace snake
