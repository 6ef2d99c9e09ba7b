#include "lexer.h"

#include "vocabulary.h"

#include <QSet>

namespace snake {
namespace {

bool isKeyword(QStringView word)
{
    static const QSet<QStringView> keywords(vocabulary::keywords().begin(),
                                            vocabulary::keywords().end());
    return keywords.contains(word);
}

/// The rest of a quoted text, from `from`. Only a template runs over the end of its line.
Token quoted(QStringView source, int start, int from, QChar quote)
{
    int i = from;
    for (; i < source.size() && (source[i] != '\n' || quote == '`'); ++i) {
        if (source[i] == quote)
            return {Token::Text, start, i + 1 - start};
        if (source[i] == '\\' && i + 1 < source.size())
            ++i;
    }
    return {Token::Text, start, i - start, true};
}

Token blockComment(QStringView source, int start, int from)
{
    const int end = source.indexOf(u"*/", from);
    return {Token::Comment, start, int(end < 0 ? source.size() : end + 2) - start, end < 0};
}

Token tokenAt(QStringView source, int start, bool afterValue)
{
    const QStringView rest = source.sliced(start);
    const QChar first = rest.front();
    if (rest.startsWith(u"//")) {
        const int end = rest.indexOf('\n');
        return {Token::Comment, start, int(end < 0 ? rest.size() : end)};
    }
    if (rest.startsWith(u"/*"))
        return blockComment(source, start, start + 2);
    if (first == '"' || first == '\'' || first == '`')
        return quoted(source, start, start + 1, first);
    // Each escaped slash of a pattern that has no end would read the rest of the line again.
    if (first == '/' && !afterValue && !source.first(start).endsWith('\\')) {
        if (const Token pattern = quoted(source, start, start + 1, first); !pattern.unclosed)
            return pattern;
    }
    if (isNameCharacter(first)) {
        int length = 1;
        while (length < rest.size()
               && (isNameCharacter(rest[length]) || (first.isDigit() && rest[length] == '.')))
            ++length;
        if (first.isDigit())
            return {Token::Number, start, length};
        return {isKeyword(rest.first(length)) ? Token::Keyword : Token::Name, start, length};
    }
    if (QStringView(u"([{").contains(first))
        return {Token::Open, start, 1};
    return {QStringView(u")]}").contains(first) ? Token::Close : Token::Sign, start, 1};
}

} // namespace

QList<Token> tokenize(QStringView source, LexerState &state)
{
    QList<Token> tokens;
    if (state == LexerState::BlockComment)
        tokens << blockComment(source, 0, 0);
    else if (state == LexerState::Template)
        tokens << quoted(source, 0, 0, '`');

    bool inTemplate = state == LexerState::Template;
    for (int i = tokens.isEmpty() ? 0 : tokens.last().end(); i < source.size();) {
        if (source[i].isSpace()) {
            ++i;
            continue;
        }
        const Token::Kind previous = tokens.isEmpty() ? Token::Name : tokens.last().kind;
        inTemplate = source[i] == '`';
        tokens << tokenAt(source, i, previous != Token::Sign && previous != Token::Open);
        i = tokens.last().end();
    }

    state = LexerState::Code;
    if (!tokens.isEmpty() && tokens.last().unclosed && tokens.last().kind == Token::Comment)
        state = LexerState::BlockComment;
    else if (!tokens.isEmpty() && tokens.last().unclosed && inTemplate)
        state = LexerState::Template;
    return tokens;
}

QList<Token> tokenize(QStringView source)
{
    LexerState state = LexerState::Code;
    return tokenize(source, state);
}

bool isNameCharacter(QChar c)
{
    return c.isLetterOrNumber() || c.isMark() || c == '_' || c == '$';
}

QChar partnerBracket(QChar bracket)
{
    constexpr QStringView pairs = u"()[]{}";
    const qsizetype index = pairs.indexOf(bracket);
    return index < 0 ? QChar() : pairs[index ^ 1];
}

} // namespace snake
