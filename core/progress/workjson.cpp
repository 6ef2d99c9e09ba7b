#include "workjson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace snake {
namespace {

constexpr int workFormat = 1;

// In the order of the enums.
const QStringList modeWords{"watch", "puzzle", "build"};
const QStringList helpWords{"alone", "hints", "shown"};
const QStringList reasonWords{"passed", "replaced", "other-window"};

class WorkReader
{
public:
    std::optional<Work> read(const QJsonObject &json)
    {
        Work work;
        work.course = json["course"].toString();
        for (const QJsonValue &name : array(json["names"]))
            work.names << text(name);
        for (const auto &[course, value] : entries(json["bookmarks"]))
            work.bookmarks[course] = {text(value["stage"]), text(value["step"]),
                                      Mode(word(value["mode"], modeWords))};
        for (const auto &[key, value] : entries(json["buffers"]))
            work.buffers[key] = text(value);
        for (const auto &[key, value] : entries(json["steps"]))
            work.steps[key] = record(value);
        for (const QJsonValue &value : array(json["history"])) {
            work.history << Version{
                text(value["buffer"]), Version::Reason(word(value["reason"], reasonWords)),
                value["step"].toString(),
                QDateTime::fromString(text(value["time"]), Qt::ISODateWithMs), text(value["text"])};
        }
        return m_sound ? std::optional(work) : std::nullopt;
    }

private:
    StepRecord record(const QJsonValue &value)
    {
        m_sound &= value.isObject();
        StepRecord step{value["watched"].toBool(), value["hints"].toInt(), value["shown"].toBool()};
        if (!value["passed"].isUndefined()) {
            step.passed = Help(word(value["passed"], helpWords));
            step.way = Mode(word(value["way"], modeWords));
        }
        if (!value["answers"].isUndefined()) {
            for (const auto &[key, answer] : entries(value["answers"]))
                step.answers[key] = {text(answer["given"]), answer["right"].toBool()};
        }
        return step;
    }

    QString text(const QJsonValue &value)
    {
        m_sound &= value.isString();
        return value.toString();
    }

    int word(const QJsonValue &value, const QStringList &words)
    {
        m_sound &= words.contains(value.toString());
        return std::max(0, int(words.indexOf(value.toString())));
    }

    QList<QJsonValue> array(const QJsonValue &value)
    {
        m_sound &= value.isArray();
        const QJsonArray items = value.toArray();
        return {items.begin(), items.end()};
    }

    QList<QPair<QString, QJsonValue>> entries(const QJsonValue &value)
    {
        m_sound &= value.isObject();
        QList<QPair<QString, QJsonValue>> pairs;
        const QJsonObject object = value.toObject();
        for (auto it = object.begin(); it != object.end(); ++it)
            pairs.append({it.key(), it.value()});
        return pairs;
    }

    bool m_sound = true;
};

QJsonObject recordToJson(const StepRecord &step)
{
    QJsonObject json{{"watched", step.watched}, {"hints", step.hints}, {"shown", step.shown}};
    if (step.passed) {
        json["passed"] = helpWords[int(*step.passed)];
        json["way"] = modeWords[int(step.way)];
    }
    QJsonObject answers;
    for (const auto &[key, answer] : step.answers.asKeyValueRange())
        answers[key] = QJsonObject{{"given", answer.given}, {"right", answer.right}};
    if (!answers.isEmpty())
        json["answers"] = answers;
    return json;
}

} // namespace

QByteArray toJson(const Work &work)
{
    QJsonObject bookmarks;
    for (const auto &[course, mark] : work.bookmarks.asKeyValueRange())
        bookmarks[course] = QJsonObject{
            {"stage", mark.stage}, {"step", mark.step}, {"mode", modeWords[int(mark.mode)]}};
    QJsonObject buffers;
    for (const auto &[key, text] : work.buffers.asKeyValueRange())
        buffers[key] = text;
    QJsonObject steps;
    for (const auto &[key, step] : work.steps.asKeyValueRange())
        steps[key] = recordToJson(step);
    QJsonArray history;
    for (const Version &version : work.history) {
        history << QJsonObject{{"buffer", version.buffer},
                               {"reason", reasonWords[int(version.reason)]},
                               {"step", version.step},
                               {"time", version.time.toString(Qt::ISODateWithMs)},
                               {"text", version.text}};
    }
    return QJsonDocument(QJsonObject{{"format", workFormat},
                                     {"names", QJsonArray::fromStringList(work.names)},
                                     {"course", work.course},
                                     {"bookmarks", bookmarks},
                                     {"buffers", buffers},
                                     {"steps", steps},
                                     {"history", history}})
        .toJson();
}

Result<Work, WorkFault> workFromJson(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const int format = json["format"].toInt();
    if (const std::optional<Work> work =
            format == workFormat ? WorkReader().read(json) : std::nullopt)
        return *work;
    return format > workFormat ? WorkFault::Newer : WorkFault::Damaged;
}

} // namespace snake
