#include "typos.h"

#include "lexer.h"
#include "vocabulary.h"

#include <QRegularExpression>

namespace snake {
namespace {

/// What a word processor's sign stands for: empty for an invisible one, nothing for any other.
std::optional<QString> plainSign(QChar sign)
{
    if (QStringView(u"“”„‟«»").contains(sign))
        return "\"";
    if (QStringView(u"‘’‚‹›´").contains(sign))
        return "'";
    if (QStringView(u"‐‑‒–—−").contains(sign))
        return "-";
    if (sign == u'×')
        return "*";
    if (sign.category() == QChar::Other_Format)
        return "";
    return std::nullopt;
}

std::optional<Diagnostic> findBadToken(const QString &source, const QList<Token> &tokens)
{
    for (const Token &token : tokens) {
        const QChar first = source[token.start];
        const auto here = [&] { return Span::at(source, token.start, 1); };
        if (token.unclosed && token.kind == Token::Comment)
            return Diagnostic{Problem::UnclosedComment, here()};
        if (token.unclosed)
            return Diagnostic{Problem::UnclosedQuote, here(), first};
        if (const auto plain = token.kind == Token::Sign ? plainSign(first) : std::nullopt) {
            return Diagnostic{plain->isEmpty() ? Problem::InvisibleCharacter : Problem::LookAlike,
                              here(), first, *plain};
        }
    }
    return std::nullopt;
}

/// An opening bracket that waits for its partner.
struct Bracket
{
    int offset;
    /// Of the line that it is on.
    int indentation;
};

/// Counting alone blames the outermost bracket for a missing `}`. Indentation shows what was
/// meant: the culprit is the first block whose `}` stands further left than its opening line.
std::optional<Diagnostic> findLoneBracket(const QString &source, const QList<Token> &tokens)
{
    const auto lone = [&](Problem problem, int offset) {
        return Diagnostic{problem, Span::at(source, offset, 1), source[offset],
                          partnerBracket(source[offset])};
    };
    int surplus[3] = {0, 0, 0};
    const auto surplusOf = [&](QChar c) -> int & {
        return surplus[QStringView(u"()[]{}").indexOf(c) / 2];
    };
    for (const Token &token : tokens) {
        if (token.kind == Token::Open || token.kind == Token::Close)
            surplusOf(source[token.start]) += token.kind == Token::Open ? 1 : -1;
    }

    QList<Bracket> open;
    std::optional<int> closedTooFarLeft;
    std::optional<int> closedTooFarRight;
    int indentation = 0;
    int previousEnd = 0;
    for (const Token &token : tokens) {
        const int lineBreak =
            QStringView(source).sliced(previousEnd, token.start - previousEnd).lastIndexOf('\n');
        if (lineBreak >= 0)
            indentation = token.start - previousEnd - lineBreak - 1;
        previousEnd = token.end();
        if (token.kind == Token::Open)
            open << Bracket{token.start, indentation};
        if (token.kind != Token::Close)
            continue;

        const QChar sign = source[token.start];
        if (open.isEmpty() || source[open.last().offset] != partnerBracket(sign)) {
            if (open.isEmpty() || surplusOf(sign) < 0)
                return lone(Problem::StrayBracket,
                            sign == '}' ? closedTooFarRight.value_or(token.start) : token.start);
            break;
        }
        const Bracket opening = open.takeLast();
        if (sign == '}' && lineBreak >= 0 && indentation < opening.indentation && !closedTooFarLeft)
            closedTooFarLeft = opening.offset;
        if (sign == '}' && lineBreak >= 0 && indentation > opening.indentation
            && !closedTooFarRight)
            closedTooFarRight = token.start;
    }
    if (open.isEmpty())
        return std::nullopt;
    const int innermost = open.last().offset;
    return lone(Problem::UnclosedBracket,
                source[innermost] == '{' ? closedTooFarLeft.value_or(innermost) : innermost);
}

} // namespace

std::optional<Diagnostic> findMisspeltKeyword(const QString &source, int line)
{
    const QString text = source.section('\n', line - 1, line - 1);
    for (const Token &token : tokenize(text)) {
        if (token.kind == Token::Close)
            continue;
        const QString word = token.in(text).toString();
        const QString keyword = vocabulary::closest(
            word, {"let", "const", "function", "if", "else", "for", "while", "return", "class"});
        const bool isUsedAsName =
            QString(".=[").contains(text.sliced(token.end()).trimmed().left(1));
        if (token.kind != Token::Name || keyword.isEmpty() || isUsedAsName)
            break;
        return Diagnostic{
            Problem::UnknownName, {line, token.start + 1, token.length}, word, keyword};
    }
    return std::nullopt;
}

std::optional<Span> findPython(const QString &source, int line)
{
    static const QRegularExpression sure(
        R"(^\s*+(?:def \w++\(.*:|from [\w.]++ import [^;]++|import [\w.]++)\s*+$)");
    // C++ and JavaScript have such lines too, but there they are no error.
    static const QRegularExpression likely(
        R"(^\s*+(?:class|if|elif|else|while|for)\b[^;{}?]*:\s*+$)");
    const QStringList lines = source.split('\n');
    for (int number = 1; number <= lines.size(); ++number) {
        const QString &text = lines[number - 1];
        const bool isAtError = number == line || number == line - 1;
        if (text.contains(sure) || (isAtError && text.contains(likely)))
            return Span{number, 1, int(text.size())};
    }
    return std::nullopt;
}

QString repairPasted(const QString &pasted, const QString &before)
{
    const QString whole = before + pasted;
    std::vector<bool> kept(whole.size());
    for (const Token &token : tokenize(whole)) {
        if (token.kind == Token::Text || token.kind == Token::Comment)
            std::fill_n(kept.begin() + token.start, token.length, true);
    }
    QString repaired;
    for (qsizetype i = before.size(); i < whole.size(); ++i) {
        if (kept[i])
            repaired += whole[i];
        else
            repaired += whole[i].category() == QChar::Separator_Space
                            ? " "
                            : plainSign(whole[i]).value_or(whole[i]);
    }
    return repaired;
}

std::optional<Diagnostic> findTypo(const QString &source)
{
    const QList<Token> tokens = tokenize(source);
    if (auto bad = findBadToken(source, tokens))
        return bad;
    return findLoneBracket(source, tokens);
}

} // namespace snake
