#include "reportcsv.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace snake {
namespace {

bool wouldBeConverted(const QString &text)
{
    // Anything but a letter first; `Jan 2`; and Excel's words for true and false in our languages.
    static const QRegularExpression risky(
        R"(^(\P{L}|\p{L}+[ .,/-]*\d[\d .,:/-]*$)"
        R"(|(true|false|sann|usann|prawda|fałsz|sant|falskt|wahr|falsch)$))",
        QRegularExpression::CaseInsensitiveOption);
    return risky.match(text).hasMatch();
}

QString csvCell(const QVariant &value)
{
    if (value.typeId() == QMetaType::Int)
        return value.toString();
    QString text = value.toString().simplified();
    if (wouldBeConverted(text))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QByteArray spreadsheetCsv(const QList<QVariantList> &rows)
{
    QString text;
    for (const QVariantList &row : rows) {
        QStringList cells;
        for (const QVariant &value : row)
            cells << csvCell(value);
        text += cells.join('\t') + "\r\n";
    }
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
}

} // namespace snake
