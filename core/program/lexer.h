#pragma once

#include <QList>
#include <QStringView>

// A forgiving tokenizer. It serves where there is no syntax tree to ask: colouring one line as it
// is typed, matching brackets, and explaining why a program does not parse.

namespace snake {

/// A word, number, text, comment or sign, by its place in the source.
struct Token
{
    enum Kind { Name, Keyword, Number, Text, Comment, Open, Close, Sign };

    Kind kind;
    int start;
    int length;
    /// A text or a comment that lacks its end.
    bool unclosed = false;

    [[nodiscard]] int end() const { return start + length; }
    [[nodiscard]] QStringView in(QStringView source) const { return source.sliced(start, length); }
};

/// What is still open at the end of a piece of source.
enum class LexerState { Code, BlockComment, Template };

/// Tokenizes a piece that starts in `state`, and leaves in it the state for the next piece.
[[nodiscard]] QList<Token> tokenize(QStringView source, LexerState &state);
[[nodiscard]] QList<Token> tokenize(QStringView source);

[[nodiscard]] bool isNameCharacter(QChar c);
/// `)` for `(` and the other way round.
[[nodiscard]] QChar partnerBracket(QChar bracket);

} // namespace snake
