#include "table.h"

#include <QRegularExpression>

#include <csv.h>

namespace snake {
namespace {

/// The text ends with a line break, and has no zero-width spaces.
QList<QStringList> splitCells(QString text, QChar separator)
{
    // libcsv takes only one byte as its separator.
    constexpr char unitSeparator = '\x1f';
    // It also lets a quote that opens a cell but never closes it swallow the rest of the file.
    // Behind a zero-width space, such a quote is just a character.
    static const QRegularExpression strayQuote(
        R"((?<![^\x1f\n])[ \t]*+"(?:(?:[^"]++|"")*+"[ \t]*+[\x1f\n](*SKIP)(*FAIL))?)");
    const QByteArray bytes =
        text.replace(separator, QChar(unitSeparator)).replace(strayQuote, "\u200b\"").toUtf8();

    using Rows = QList<QStringList>;
    const auto addCell = [](void *cell, size_t size, void *rows) {
        static_cast<Rows *>(rows)->last()
            << QString::fromUtf8(static_cast<char *>(cell), qsizetype(size));
    };
    const auto addRow = [](int, void *rows) { static_cast<Rows *>(rows)->emplaceBack(); };
    Rows rows(1);
    csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, unitSeparator);
    csv_parse(&parser, bytes.data(), bytes.size(), addCell, addRow, &rows);
    csv_free(&parser);

    for (QStringList &row : rows) {
        for (QString &cell : row)
            cell = cell.remove(u'\u200b').replace(QChar(unitSeparator), separator).simplified();
        while (!row.isEmpty() && row.last().isEmpty())
            row.removeLast();
    }
    rows.removeAll(QStringList());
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
