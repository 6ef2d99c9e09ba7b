#include "jsonmutation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace fuzz {
namespace {

QJsonValue awkwardValue(QRandomGenerator &random)
{
    static const QJsonArray values = QJsonDocument::fromJson(R"([
        null, true, [], {}, [[]], [""], 0, 1, -1, 0.5, 1e300, 2147483647, -2147483648,
        281474976710655, 4503599627370495, 9223372036854775807, -9223372036854775808,
        "", " ", ".", "#", "\n", "\u0000", "\ud83d\udc0d", "\ud83d", "e\u0301", "\ufeff",
        "+275760-09-13T00:00:00Z", "2024-03-31T02:30:00", "0001-01-01T00:00:00.0005+23:59"
    ])")
                                         .array();
    return values[random.bounded(values.size())];
}

QJsonValue mutated(const QJsonValue &value, QRandomGenerator &random)
{
    const int choice = random.bounded(10);
    if (QJsonObject object = value.toObject(); !object.isEmpty() && choice > 0) {
        const QString key = object.keys().at(random.bounded(object.size()));
        if (choice == 1)
            object.remove(key);
        else
            object[key] = mutated(object[key], random);
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty() && choice > 0) {
        const qsizetype index = random.bounded(array.size());
        if (choice == 1)
            array.removeAt(index);
        else if (choice == 2)
            array.append(array.at(index));
        else
            array[index] = mutated(array[index], random);
        return array;
    }
    if (value.isString() && choice > 4)
        return (value.toString() + awkwardValue(random).toString())
            .repeated(1 + random.bounded(choice == 9 ? 100 : 2));
    return awkwardValue(random);
}

} // namespace

QByteArray mutatedJson(const QByteArray &json, quint32 seed)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document.isObject())
        return {};
    QRandomGenerator random(seed);
    return QJsonDocument(mutated(document.object(), random).toObject())
        .toJson(QJsonDocument::Compact);
}

} // namespace fuzz
