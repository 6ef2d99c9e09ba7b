#include "nameheadings.h"

#include <QRegularExpression>

namespace snake {
namespace {

/// In the order of the pattern's groups.
enum class Heading { Other, First, Middle, Last, Whole, User, Mail, Secret };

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
        "uzvardsvards)|"
        "(users?|usernames?|userid|login|loginname|account|nickname|bruker|brukernavn|uzytkownik|"
        "nazwauzytkownika|anvandare|anvandarnamn|benutzer|benutzername|anmeldename|lietotajs|"
        "lietotajvards)|"
        "(e?mail(?:add?ress?e?)?|epost(?:adresse?)?|adresemail|epasts)|"
        "(\\w*(?:password|passord|haso|haslo|losenord|passwort|kennwort|parole)\\w?|pwd|pin|"
        "pincode))"
        "(?:ucznia)?$");
    const auto match = pattern.match(
        cell.toCaseFolded().normalized(QString::NormalizationForm_KD).remove(notLetters));
    return match.hasMatch() ? Heading(match.lastCapturedIndex()) : Heading::Other;
}

} // namespace

NameHeadings NameHeadings::in(const QStringList &row)
{
    NameHeadings found;
    QList<Heading> headings;
    for (const QString &cell : row.mid(0, mostColumns)) {
        if (headings.emplace_back(headingOf(cell)) == Heading::Secret && row.size() > 1)
            found.secrets << int(headings.size()) - 1;
    }
    const auto find = [&](Heading heading) { return int(headings.indexOf(heading)); };
    const int first = find(Heading::First);
    const int last = find(Heading::Last);
    const int whole = find(Heading::Whole);
    // Beside `Vorname`, `Name` is the last name; beside `Surname`, it is the first.
    found.names = {first >= 0 ? first : whole, find(Heading::Middle),
                   last >= 0 || first < 0 ? last : whole};
    found.names.removeAll(-1);
    for (const Heading standIn : {Heading::User, Heading::Mail}) {
        if (found.names.isEmpty() && headings.contains(standIn))
            found.names << find(standIn);
    }
    return found;
}

} // namespace snake
