#include "namelist.h"

#include "nameheadings.h"
#include "recipients.h"
#include "roster.h"
#include "table.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace snake {
namespace {

constexpr qint64 largestNameList = 1024 * 1024;
constexpr int mostTitleRows = 10;

struct NameListTexts
{
    Q_DECLARE_TR_FUNCTIONS(NameList)
};

bool looksLikeName(const QString &cell)
{
    static const QRegularExpression pattern("^\\p{L}[^\\d@]+$");
    return cell.contains(pattern);
}

/// The first column of names, and the next one too if the first holds single words.
QList<int> guessedColumns(const QList<QStringList> &rows)
{
    const auto inMostRows = [&](int column, const auto &test) {
        return 2
                   * std::ranges::count_if(
                       rows, [&](const QStringList &row) { return test(row.value(column)); })
               > rows.size();
    };
    const auto holdsNames = [&](int column) {
        QSet<QString> different;
        for (const QStringList &row : rows)
            different << row.value(column);
        const bool isCategory = rows.size() > 4 && different.size() <= 2;
        return !isCategory && inMostRows(column, looksLikeName);
    };
    for (int column = 0; column < NameHeadings::mostColumns; ++column) {
        if (!holdsNames(column))
            continue;
        // What follows an account's name, such as `anna.berg`, may be its password.
        static const QRegularExpression whole("[ _]|\\.\\p{L}");
        const bool isWhole =
            inMostRows(column, [](const QString &cell) { return cell.contains(whole); });
        return !isWhole && holdsNames(column + 1) ? QList{column, column + 1} : QList{column};
    }
    return {0};
}

/// Without a list's number or bullet or the rest of an e-mail address, and with `Last, First`
/// turned round.
QString plainName(QString cell)
{
    static const QRegularExpression bullet(
        "^(\\d+[.)] ?|\\d+ |[-*\\x{2013}] |\\x{2022} ?)(?=\\p{L})");
    static const QRegularExpression address("<[^\\s<>@]++@[^\\s<>]++>|(?<=\\w)@[\\w.-]++$");
    cell.remove(bullet).remove(address);
    return cell.count(',') == 1 ? cell.section(',', 1) + ' ' + cell.section(',', 0, 0) : cell;
}

QString nameIn(const QStringList &row, const QList<int> &columns)
{
    QString name;
    for (const int column : columns) {
        const QString part = plainName(row.value(column)).simplified();
        const bool repeatsName = !name.isEmpty() && part.startsWith(name + ' ');
        name = repeatsName ? part : (name + ' ' + part).trimmed();
    }
    return name;
}

/// Such as `Class 7B` or `Our pupils:` above the names.
bool isTitle(const QStringList &row)
{
    static const QRegularExpression title(
        ":$|^(class|klasse|klasa|klass|klase)\\b|^\\d+\\.? ?\\w?\\.? (klasse|klase)$|^\\d+ ?[a-z]$",
        QRegularExpression::CaseInsensitiveOption);
    return row.size() == 1 && row.first().contains(title);
}

/// Takes the rows above the names out of the table, and blanks the passwords. Gives the columns
/// that the headings name.
QList<int> takeHeadings(QList<QStringList> &rows)
{
    NameHeadings headings;
    for (int index = 0; index < std::min<qsizetype>(rows.size(), mostTitleRows); ++index) {
        const NameHeadings found = NameHeadings::in(rows[index]);
        // A title such as `Pupils` may stand above the real headings.
        if (found && (!headings || (index == 0 && rows[0].size() > 1))) {
            const bool mayBeTitle = rows[index].size() == 1;
            headings = found;
            rows.remove(0, index + 1);
            index = -1;
            if (!mayBeTitle)
                break;
        }
    }
    while (!headings && rows.size() > 1 && isTitle(rows.first()))
        rows.removeFirst();
    for (QStringList &row : rows) {
        for (const int column : std::as_const(headings.secrets)) {
            if (column < row.size())
                row[column].clear();
        }
    }
    return headings.names;
}

bool holdsOnlyNames(const QStringList &row)
{
    return row.size() > 1 && std::ranges::all_of(row, [](const QString &cell) {
               return looksLikeName(plainName(cell));
           });
}

/// Several pupils on a line, as opposed to `Last, First` or to columns.
bool seemsSeveralALine(const Table &table)
{
    const auto isLong = [](const QStringList &row) {
        return row.size() > 2 && holdsOnlyNames(row);
    };
    const auto hasWholeNames = [](const QStringList &row) {
        return std::ranges::all_of(row, [](const QString &cell) {
            return plainName(cell).contains(' ') && looksLikeName(plainName(cell));
        });
    };
    if (!table.isTyped && table.rows.size() > 1)
        return std::ranges::all_of(table.rows, hasWholeNames);
    return std::ranges::any_of(table.rows, isLong)
           || std::ranges::all_of(table.rows, hasWholeNames);
}

NameList namesIn(Table table, std::optional<bool> severalALine)
{
    QList<int> columns = takeHeadings(table.rows);
    const bool isTyped = table.isTyped && columns.size() < 2 && columns.value(0) == 0;
    NameList list;
    if (columns.isEmpty() && std::ranges::any_of(table.rows, holdsOnlyNames))
        list.severalALine = severalALine.value_or(seemsSeveralALine(table));
    if (columns.isEmpty())
        columns = guessedColumns(table.rows);

    QStringList &names = list.names;
    for (const QStringList &row : std::as_const(table.rows)) {
        if (list.severalALine.value_or(false)) {
            for (int column = 0; column < row.size(); ++column)
                names << nameIn(row, {column});
        } else if (isTyped && row.size() == 2 && holdsOnlyNames(row)) {
            names << nameIn(row, {1, 0});
        } else {
            names << nameIn(row, columns);
        }
    }
    names.removeIf([](const QString &name) {
        return std::ranges::none_of(
            name, [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); });
    });
    return list;
}

/// The names in blocks of lines such as `Name: Anna Berg` and `Password: apple`; empty if no line
/// is a password's.
QStringList labelledNames(const QString &text)
{
    static const QRegularExpression labelled("^([^:\\n]{1,30}+):[ \\t]*+(.+)$",
                                             QRegularExpression::MultilineOption);
    QStringList labels;
    QList<QStringList> blocks;
    for (const QRegularExpressionMatch &line : labelled.globalMatch(text)) {
        if (!labels.contains(line.captured(1)) && labels.size() < NameHeadings::mostColumns)
            labels << line.captured(1);
        const qsizetype column = labels.indexOf(line.captured(1));
        if (column == 0)
            blocks << QStringList(NameHeadings::mostColumns);
        if (column >= 0)
            blocks.last()[column] = line.captured(2);
        if (blocks.size() > Roster::mostPupils)
            break;
    }
    const NameHeadings headings = NameHeadings::in(labels);
    QStringList names;
    for (const QStringList &block : headings.secrets.isEmpty() ? QList<QStringList>() : blocks)
        names << nameIn(block, headings.names);
    return names;
}

Table tableIn(QString text)
{
    static const QRegularExpression nextNumber("(?<=\\p{L})[ ,;]++(?=\\d++[.)] ?\\p{Lu}\\p{Ll})");
    static const QRegularExpression wideGap("(?<=\\S) {2,}+(?=\\S)");
    static const QRegularExpression separator("[\\t;,]");
    const QStringList recipients = recipientsIn(text);
    Table table;
    for (const QString &person : recipients.isEmpty() ? labelledNames(text) : recipients)
        table.rows << QStringList{person};
    if (!table.rows.isEmpty())
        return table;
    if (!text.trimmed().contains('\n'))
        text.replace(nextNumber, "\n");
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    if (!text.contains(separator) && 2 * lines.filter(wideGap).size() > lines.size())
        text.replace(wideGap, "\t");
    return Table::parse(text);
}

} // namespace

bool NameList::hasLostLetters() const
{
    return !names.filter(QChar(QChar::ReplacementCharacter)).isEmpty();
}

Result<NameList> NameList::fromText(const QString &text, std::optional<bool> severalALine)
{
    if (text.size() > largestNameList)
        return Error{NameListTexts::tr("This is too long to be a list of names.")};
    const Error tooMany{
        NameListTexts::tr("The list is too long. A class can have at most %n pupil(s).", nullptr,
                          Roster::mostPupils)};
    const Table table = tableIn(text);
    if (table.rows.size() > Roster::mostPupils + mostTitleRows)
        return tooMany;
    const NameList list = namesIn(table, severalALine);
    if (list.names.isEmpty())
        return Error{NameListTexts::tr("No names were found. Put one name on each line.")};
    if (list.names.size() > Roster::mostPupils)
        return tooMany;
    return list;
}

Result<QByteArray> NameList::bytesOf(const QString &path)
{
    static const QStringList workbooks{"xlsx", "xls", "ods", "numbers"};
    const auto bytes = readFile(path, largestNameList);
    if (bytes && (!bytes->contains('\0') || decodeText(*bytes)))
        return *bytes;
    if (workbooks.contains(QFileInfo(path).suffix().toLower()) && QFileInfo::exists(path))
        return Error{
            NameListTexts::tr("%1 is a spreadsheet. Save it as CSV, or copy the names and paste "
                              "them here.")
                .arg(path)};
    return Error{bytes ? whyUndecodable(path, *bytes) : bytes.error().message};
}

Result<QStringList> namesFromText(const QString &text)
{
    const Result<NameList> list = NameList::fromText(text);
    return list ? Result<QStringList>(list->names) : list.error();
}

Result<QStringList> namesFromFile(const QString &path)
{
    const Result<QByteArray> bytes = NameList::bytesOf(path);
    if (!bytes)
        return bytes.error();
    const std::optional<QString> text = decodeText(*bytes);
    return text ? namesFromText(*text) : Error{whyUndecodable(path, *bytes)};
}

} // namespace snake
