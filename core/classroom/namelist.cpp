#include "namelist.h"

#include "roster.h"
#include "table.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace snake {
namespace {

constexpr qint64 largestNameList = 1024 * 1024;
constexpr int mostTitleRows = 10;
constexpr int mostNameColumns = 50;

struct NameList
{
    Q_DECLARE_TR_FUNCTIONS(NameList)
};

enum class Heading { Other, First, Middle, Last, Whole };

Heading headingOf(const QString &cell)
{
    // Without accents, spaces or signs; in English, Norwegian, Polish, Swedish, German, Latvian.
    static const QRegularExpression notLetters("[^a-z]");
    static const QRegularExpression pattern(
        "^(?:pupils?|students?|elevens|elev|skolena|schuler)?(?:"
        "(first|firstnames?|givennames?|forenames?|fornavn|imie|imiona|fornamn|tilltalsnamn|"
        "vornamen?|rufname|vards)|"
        "(middlenames?|mellomnavn|drugieimie|mellannamn)|"
        "(last|lastnames?|surnames?|familyname|etternavn|nazwisko|efternamn|nachname|familienname|"
        "uzvards)|"
        "(names?|fullname|displayname|pupils?|students?|navn|fulltnavn|elev|elever|uczen|uczniowie|"
        "imieinazwisko|nazwiskoiimie|nazwiskoimie|imienazwisko|namn|fullstandigtnamn|schuler|"
        "schulerin|schulerinnen|namevorname|skolens|skoleni|vardsuzvards|vardsunuzvards|"
        "uzvardsvards))(?:ucznia)?$");
    const auto match = pattern.match(
        cell.toCaseFolded().normalized(QString::NormalizationForm_KD).remove(notLetters));
    return match.hasMatch() ? Heading(match.lastCapturedIndex()) : Heading::Other;
}

/// The columns that make up a name, in order; none if this is not a row of headings.
QList<int> columnsNamedIn(const QStringList &row)
{
    QList<Heading> headings;
    for (const QString &cell : row.mid(0, mostNameColumns))
        headings << headingOf(cell);
    const auto find = [&](Heading heading) { return int(headings.indexOf(heading)); };
    const int first = find(Heading::First);
    const int last = find(Heading::Last);
    const int whole = find(Heading::Whole);
    // Beside `Vorname`, `Name` is the last name; beside `Surname`, it is the first.
    QList<int> columns{first >= 0 ? first : whole, find(Heading::Middle),
                       last >= 0 || first < 0 ? last : whole};
    columns.removeAll(-1);
    return columns;
}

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
    for (int column = 0; column < mostNameColumns; ++column) {
        if (!holdsNames(column))
            continue;
        const bool isWhole =
            inMostRows(column, [](const QString &cell) { return cell.contains(' '); });
        return !isWhole && holdsNames(column + 1) ? QList{column, column + 1} : QList{column};
    }
    return {0};
}

/// Without a list's number or bullet, and with `Last, First` turned round.
QString plainName(QString cell)
{
    static const QRegularExpression bullet(
        "^(\\d+[.)] ?|\\d+ |[-*\\x{2013}] |\\x{2022} ?)(?=\\p{L})");
    cell.remove(bullet);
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

/// Several pupils on a line, as opposed to `Last, First`.
bool isRunningText(const QList<QStringList> &rows)
{
    const auto hasManyNames = [](const QStringList &row) {
        return row.size() > 2 && std::ranges::all_of(row, looksLikeName);
    };
    return std::ranges::any_of(rows, hasManyNames)
           || (rows.size() == 1 && rows.first().filter(" ").size() == 2
               && std::ranges::all_of(rows.first(), looksLikeName));
}

QStringList namesIn(Table table)
{
    QList<QStringList> &rows = table.rows;
    QList<int> columns;
    for (int index = 0; index < std::min<qsizetype>(rows.size(), mostTitleRows); ++index) {
        const QList<int> named = columnsNamedIn(rows[index]);
        // A title such as `Pupils` may stand above the real headings.
        if (!named.isEmpty() && (columns.isEmpty() || (index == 0 && rows[0].size() > 1))) {
            const bool mayBeTitle = rows[index].size() == 1;
            columns = named;
            rows.remove(0, index + 1);
            index = -1;
            if (!mayBeTitle)
                break;
        }
    }
    while (columns.isEmpty() && rows.size() > 1 && isTitle(rows.first()))
        rows.removeFirst();

    const bool isTyped = table.isTyped && columns.size() < 2 && columns.value(0) == 0;
    const bool isRunning =
        columns.isEmpty() && (isTyped || rows.size() == 1) && isRunningText(rows);
    if (columns.isEmpty())
        columns = guessedColumns(rows);
    QStringList names;
    for (const QStringList &row : std::as_const(rows)) {
        if (isRunning)
            names += row;
        else if (isTyped && row.size() == 2 && looksLikeName(plainName(row[0]))
                 && looksLikeName(row[1]))
            names << nameIn(row, {1, 0});
        else
            names << nameIn(row, columns);
    }
    names.removeIf([](const QString &name) {
        return std::ranges::none_of(
            name, [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); });
    });
    return names;
}

} // namespace

Result<QStringList> namesFromText(const QString &text)
{
    if (text.size() > largestNameList)
        return Error{NameList::tr("This is too long to be a list of names.")};
    const Error tooMany{NameList::tr("The list is too long. A class can have at most %n pupil(s).",
                                     nullptr, Roster::mostPupils)};
    const Table table = Table::parse(text);
    if (table.rows.size() > Roster::mostPupils + mostTitleRows)
        return tooMany;
    const QStringList names = namesIn(table);
    if (names.isEmpty())
        return Error{NameList::tr("No names were found. Put one name on each line.")};
    if (names.size() > Roster::mostPupils)
        return tooMany;
    return names;
}

Result<QStringList> namesFromFile(const QString &path)
{
    static const QStringList workbooks{"xlsx", "xls", "ods", "numbers"};
    const auto text = readTextFile(path, largestNameList);
    if (text)
        return namesFromText(*text);
    if (workbooks.contains(QFileInfo(path).suffix().toLower()) && QFileInfo::exists(path))
        return Error{
            NameList::tr("%1 is a spreadsheet. Save it as CSV, or copy the names and paste "
                         "them here.")
                .arg(path)};
    return Error{text.error().message};
}

} // namespace snake
