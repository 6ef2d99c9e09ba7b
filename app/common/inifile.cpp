#include "common/inifile.h"

#include "savefile.h"

#include <QSettings>

namespace snake {
namespace {

QString iniQuoted(const QString &text)
{
    QString quoted;
    for (const QChar c : text) {
        // An escape takes every digit that follows, so an empty quotation ends it.
        const bool needsEscape = c < ' ' || c == '"' || c == '\\';
        quoted += needsEscape ? "\\x" + QString::number(c.unicode(), 16) + "\"\"" : c;
    }
    return '"' + quoted + '"';
}

QString iniValue(const QVariant &value)
{
    if (value.typeId() == QMetaType::QByteArray)
        return iniQuoted("@ByteArray(" + QString::fromLatin1(value.toByteArray()) + ')');
    QStringList items =
        value.canConvert<QStringList>() ? value.toStringList() : QStringList{value.toString()};
    for (QString &item : items)
        item = iniQuoted(item.startsWith('@') ? '@' + item : item);
    return items.isEmpty() ? "@Invalid()" : items.join(", ");
}

} // namespace

QVariantMap readIniFile(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : file.childKeys()) {
        if (const QVariant value = file.value(key); value.isValid())
            values[key] = value;
    }
    return values;
}

std::optional<Error> writeIniFile(const QString &path, const QVariantMap &values)
{
    QString text = "[General]\n";
    for (const auto &[key, value] : values.asKeyValueRange())
        text += key + '=' + iniValue(value) + '\n';
    return writeFile(path, text.toUtf8());
}

} // namespace snake
