#include "table.h"

#include <QRegularExpression>

namespace snake {
namespace {

/// Where the quoted cell that starts at `from` ends; -1 if its quote is just a character.
qsizetype closingQuote(const QString &text, qsizetype from, QChar separator)
{
    qsizetype at = text.indexOf('"', from + 1);
    while (at >= 0 && at + 1 < text.size() && text[at + 1] == '"')
        at = text.indexOf('"', at + 2);
    if (at < 0)
        return -1;
    qsizetype next = at + 1;
    while (text[next] == ' ')
        ++next;
    return text[next] == separator || text[next] == '\n' ? at : -1;
}

/// The text ends with a line break.
QList<QStringList> splitCells(const QString &text, QChar separator)
{
    QList<QStringList> rows;
    QStringList row;
    QString cell;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        const qsizetype end = c == '"' && cell.isEmpty() ? closingQuote(text, at, separator) : -1;
        if (end >= 0) {
            cell = text.mid(at + 1, end - at - 1).replace("\"\"", "\"");
            at = end;
        } else if (c == separator || c == '\n') {
            row << std::exchange(cell, {}).simplified();
        } else if (c != ' ' || !cell.isEmpty()) {
            cell += c;
        }
        if (c == '\n') {
            while (!row.isEmpty() && row.last().isEmpty())
                row.removeLast();
            if (!row.isEmpty())
                rows << std::exchange(row, {});
        }
    }
    return rows;
}

/// The one that most lines have. A comma may be part of a name, so it needs twice as many.
QChar separatorOf(const QString &unquoted)
{
    const QStringList lines = unquoted.split('\n', Qt::SkipEmptyParts);
    const auto score = [&](char c) { return lines.filter(QString(c)).size() * (c == ',' ? 1 : 2); };
    return QLatin1Char(
        std::max({'\t', ';', ','}, [&](char a, char b) { return score(a) < score(b); }));
}

} // namespace

Table Table::parse(QString text)
{
    static const QRegularExpression named("^\"?sep=(.)\"?[,;\\t]*\\n",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quoted("\"[^\"]*+\"");
    static const QRegularExpression tightComma(",[^ \\n]");
    static const QRegularExpression invisible("[\\x{feff}\\x{200b}\\x{200e}\\x{200f}\\x{ad}]");
    text = text.remove(invisible).replace("\r\n", "\n").replace('\r', '\n') + '\n';
    if (const auto match = named.match(text); match.hasMatch())
        return {splitCells(text.mid(match.capturedEnd()), match.captured(1).at(0))};
    const QString unquoted = QString(text).replace(quoted, "x");
    const QChar separator = separatorOf(unquoted);
    return {splitCells(text, separator), separator == ',' && !unquoted.contains(tightComma)};
}

} // namespace snake
