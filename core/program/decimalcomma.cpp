#include "decimalcomma.h"

#include <QRegularExpression>

namespace snake {
namespace {

/// As much as is read on each side of a comma.
constexpr qsizetype commaReach = 24;

/// The number that the comma at `offset` would be part of.
std::optional<Diagnostic> numberRoundComma(const QString &source, qsizetype offset, Problem problem)
{
    static const QRegularExpression whole(R"((?<![\w.$])\d+\z)");
    static const QRegularExpression fraction(R"(\A\d++(?![\w.]))");
    const qsizetype from = std::max<qsizetype>(0, offset - commaReach);
    const QString before = whole.match(source.mid(from, offset - from)).captured();
    const QString after = fraction.match(source.mid(offset + 1, commaReach)).captured();
    if (before.isEmpty() || after.isEmpty())
        return std::nullopt;
    const QString written = before + ',' + after;
    return Diagnostic{problem, Span::at(source, offset - before.size(), written.size()), written,
                      before + '.' + after};
}

/// Nobody multiplies by 0 or 1, or adds 0, on purpose.
bool followsPointlessSum(const QString &source, qsizetype offset)
{
    static const QRegularExpression pointless(R"((?:[*/] *[01]|[\w)\]] *[+-] *0)\z)");
    const qsizetype from = std::max<qsizetype>(0, offset - commaReach);
    return source.mid(from, offset - from).contains(pointless);
}

/// Whether what follows the comma is a statement's last part, and has no effect.
bool isThrownAway(const SyntaxTree &tree, const Node &comma)
{
    const Node &list = *comma.parent;
    const auto &parts = list.children;
    if (!list.is({"sequence_expression", "comma_expression"})
        || list.parent->type != "expression_statement" || parts.size() < 2
        || parts[parts.size() - 2] != &comma)
        return false;
    static const QRegularExpression effect(R"([(=]|\+\+|--)");
    return !tree.text(*parts.back()).contains(effect);
}

} // namespace

std::optional<Diagnostic> findDecimalComma(const SyntaxTree &tree)
{
    std::optional<Diagnostic> likely;
    for (const auto &node : tree.nodes()) {
        const qsizetype at = node->start;
        if (node->type != "," || at + 1 >= tree.source().size() || !tree.source()[at + 1].isDigit())
            continue;
        if (isThrownAway(tree, *node)) {
            if (auto sure = numberRoundComma(tree.source(), at, Problem::DecimalComma))
                return sure;
        } else if (!likely && followsPointlessSum(tree.source(), at)) {
            likely = numberRoundComma(tree.source(), at, Problem::LikelyDecimalComma);
        }
    }
    return likely;
}

std::optional<Diagnostic> decimalCommaAt(const QString &source, Span error)
{
    qsizetype offset = 0;
    for (int line = 1; line < error.line; ++line)
        offset = source.indexOf('\n', offset) + 1;
    offset += error.column - 1;
    // Parsers point at the comma, or at the digits after it.
    for (const qsizetype comma : {offset - 1, offset}) {
        if (error.line > 0 && comma >= 0 && source.mid(comma, 1) == ",")
            return numberRoundComma(source, comma, Problem::DecimalComma);
    }
    return std::nullopt;
}

std::optional<Diagnostic> decimalCommaIn(const SyntaxTree &tree, const Node &node)
{
    const Node *comma = node.childOfType(",");
    return comma ? numberRoundComma(tree.source(), comma->start, Problem::LikelyDecimalComma)
                 : std::nullopt;
}

} // namespace snake
