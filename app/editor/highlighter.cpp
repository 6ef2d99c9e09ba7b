#include "editor/highlighter.h"

#include "common/theme.h"

namespace snake {
namespace {

/// Colouring a line of many thousands of tokens would stall the window.
constexpr qsizetype mostColouredTokens = 1000;

/// The lexer knows only the scripts' keywords.
bool isCppKeyword(QStringView word)
{
    static const QStringList words{"bool",    "byte", "char", "double", "float",
                                   "include", "int",  "long", "struct", "unsigned"};
    return words.contains(word);
}

} // namespace

QColor tokenColour(QStringView source, const QList<Token> &tokens, qsizetype index)
{
    switch (tokens[index].kind) {
    case Token::Keyword:
        return theme::code::keyword;
    case Token::Number:
        return theme::code::number;
    case Token::Text:
        return theme::code::quoted;
    case Token::Comment:
        return theme::code::faint;
    case Token::Name:
        if (isCppKeyword(tokens[index].in(source)))
            return theme::code::keyword;
        return index + 1 < tokens.size() && tokens[index + 1].in(source) == u"("
                   ? theme::code::call
                   : theme::code::text;
    default:
        return theme::code::text;
    }
}

void Highlighter::highlightBlock(const QString &text)
{
    auto state = LexerState(std::max(previousBlockState(), 0));
    const QList<Token> tokens = tokenize(text, state);
    for (qsizetype i = 0; i < std::min(tokens.size(), mostColouredTokens); ++i)
        setFormat(tokens[i].start, tokens[i].length, tokenColour(text, tokens, i));
    setCurrentBlockState(int(state));
}

} // namespace snake
