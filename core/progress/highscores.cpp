#include "highscores.h"

#include "textfile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace snake {
namespace {

constexpr int scoresFormat = 1;
constexpr qint64 largestScoresFile = 8 * 1024 * 1024;
constexpr int lockWaitMs = 500;

bool isValidScore(const QJsonValue &entry)
{
    return entry["rules"].isString() && entry["name"].isString() && entry["score"].toInt(-1) >= 0;
}

} // namespace

HighScores::HighScores(QString file) : m_file(std::move(file))
{
    mergeFile();
}

QList<HighScore> HighScores::table(const QString &rules) const
{
    QList<HighScore> rows;
    const QMap<QString, int> byName = m_scores.value(rules);
    for (const auto &[name, score] : byName.asKeyValueRange())
        rows << HighScore{name, score};
    std::ranges::stable_sort(rows, std::greater(), &HighScore::score);
    return rows;
}

int HighScores::best(const QString &rules, const QString &name) const
{
    return m_scores.value(rules).value(name);
}

bool HighScores::submit(const QString &rules, const QString &name, int score)
{
    if (score <= best(rules, name))
        return false;
    QDir().mkpath(QFileInfo(m_file).absolutePath());
    QLockFile lock(m_file + ".lock");
    lock.setStaleLockTime(lockWaitMs / 5);
    const bool locked = lock.tryLock(lockWaitMs);
    const bool writable = mergeFile();
    if (score <= best(rules, name))
        return false;

    m_scores[rules][name] = score;
    if (writable && !(locked && save()))
        m_trouble = Trouble::NotSaved;
    else if (writable && m_trouble != Trouble::SetAside)
        m_trouble = Trouble::None;
    return true;
}

bool HighScores::mergeFile()
{
    if (!QFileInfo::exists(m_file))
        return true;
    if (!QFile(m_file).open(QIODevice::ReadOnly)) {
        m_trouble = Trouble::NotSaved;
        return false;
    }
    const auto bytes = readFile(m_file, largestScoresFile);
    const QJsonObject json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    if (json["format"].toInt() > scoresFormat) {
        m_trouble = Trouble::Newer;
        return false;
    }

    const QJsonArray entries = json["scores"].toArray();
    if (json["format"].toInt() == scoresFormat && json["scores"].isArray()
        && std::all_of(entries.begin(), entries.end(), isValidScore)) {
        for (const auto entry : entries) {
            int &score = m_scores[entry[u"rules"].toString()][entry[u"name"].toString()];
            score = std::max(score, entry[u"score"].toInt());
        }
        return true;
    }

    m_setAsideAs = setAside(m_file);
    const bool moved = !m_setAsideAs.isEmpty();
    m_trouble = moved ? Trouble::SetAside : Trouble::NotSaved;
    return moved;
}

bool HighScores::save() const
{
    QJsonArray entries;
    for (const QString &rules : m_scores.keys()) {
        for (const HighScore &row : table(rules))
            entries << QJsonObject{{"rules", rules}, {"name", row.name}, {"score", row.score}};
    }
    return !writeFile(
        m_file, QJsonDocument(QJsonObject{{"format", scoresFormat}, {"scores", entries}}).toJson());
}

QString HighScores::notice() const
{
    switch (m_trouble) {
    case Trouble::None:
        break;
    case Trouble::SetAside:
        return tr("The high scores were damaged, so the list starts afresh. The old file is kept "
                  "as %1.")
            .arg(QFileInfo(m_setAsideAs).fileName());
    case Trouble::Newer:
        return tr("The high scores come from a newer Snake School. They are left alone, and new "
                  "ones are not saved.");
    case Trouble::NotSaved:
        return tr("The high scores could not be saved in %1.").arg(m_file);
    }
    return {};
}

} // namespace snake
