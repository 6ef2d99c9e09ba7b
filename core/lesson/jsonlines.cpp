#include "jsonlines.h"

#include <QStringList>

namespace snake {
namespace {

// No field of ours lies deeper, or has a longer name.
constexpr qsizetype deepestJsonPath = 5;
constexpr qsizetype longestJsonName = 40;

qsizetype closingQuote(const QString &json, qsizetype opening)
{
    qsizetype at = opening + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return at;
}

} // namespace

JsonLines::JsonLines(const QString &json)
{
    QStringList path;
    QString brackets;
    int line = 1;
    bool entryFollows = false;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const QChar sign = json[at];
        line += sign == '\n' ? 1 : 0;
        if (sign.isSpace())
            continue;
        const qsizetype start = at;
        if (sign == '"')
            at = closingQuote(json, at);
        if (entryFollows && sign != '}' && sign != ']') {
            path.last() = brackets.endsWith('[')
                              ? QString::number(path.last().toInt() + 1)
                              : json.mid(start + 1, std::min(at - start - 1, longestJsonName));
            if (path.size() <= deepestJsonPath)
                m_lines.insert(path.join('/'), line);
        }
        if (sign == '{' || sign == '[') {
            brackets += sign;
            path << "-1";
        } else if (sign == '}' || sign == ']') {
            brackets.chop(1);
            path.removeLast();
        }
        entryFollows = sign == '{' || sign == '[' || sign == ',';
    }
}

int JsonLines::of(QString path) const
{
    while (!path.isEmpty() && !m_lines.contains(path))
        path.truncate(path.lastIndexOf('/'));
    return m_lines.value(path, 1);
}

} // namespace snake
