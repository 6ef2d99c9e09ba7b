#include "slips.h"

#include <QRegularExpression>

namespace snake {

QStringList slipsOf(const QString &line)
{
    static const QList<QPair<QRegularExpression, QString>> rules = [] {
        const QList<QPair<const char *, const char *>> table{
            {"\\.unshift\\(", ".push("},
            {"\\.pop\\(", ".shift("},
            {"\\.clearScreen\\(\\)", ".clearScreen"},
            {"Math\\.max", "Math.min"},
            {" \\* 0\\.95", " / 0.95"},
            {" && ", " || "},
            {" \\|\\| ", " && "},
            {" == ", " != "},
            {" < ", " <= "},
            {" > ", " >= "},
            {" >= ", " < "},
            {"!(?=\\w)", ""},
            {"= 0 - ", "= "},
            {" \\+ ", " - "},
            {" - ", " + "},
            {"\\btrue\\b", "false"},
            {"\\bfalse\\b", "true"},
            {"Button\\.A", "Button.B"},
            {"Button\\.B", "Button.A"},
            {"(?<=pause\\()\\d+", "1"},
            {"(?<![\\w.])0(?![\\w.])", "1"},
            {"(?<![\\w.])1(?![\\w.])", "0"},
            {"(?<![\\w.])2(?![\\w.])", "3"},
            {"(?<![\\w.])4(?![\\w.])", "5"},
            {"\\bx\\b(?![:,] )", "y"},
            {"^\\s*\\w+\\K\\(\\)$", ""},
            {"^\\s*\\Kreturn$", "break"}};
        QList<QPair<QRegularExpression, QString>> compiled;
        for (const auto &[pattern, replacement] : table)
            compiled.append({QRegularExpression(pattern), replacement});
        return compiled;
    }();

    QStringList slips;
    for (const auto &[pattern, replacement] : rules) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(line))
            slips << QString(line).replace(match.capturedStart(), match.capturedLength(),
                                           replacement);
    }
    return slips;
}

} // namespace snake
