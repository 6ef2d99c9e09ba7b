#pragma once

#include "board.h"
#include "diagnostic.h"
#include "lexer.h"
#include "result.h"

#include <QList>

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <string_view>
#include <vector>

namespace snake {

/// A node of one of tree-sitter's grammars. Offsets count UTF-16 units. Comments are left out.
struct Node
{
    std::string_view type;
    /// Its role in the parent, such as `body`; often empty.
    std::string_view field;
    int start = 0;
    int end = 0;
    bool named = false;
    const Node *parent = nullptr;
    std::vector<const Node *> children;

    [[nodiscard]] bool is(std::initializer_list<std::string_view> types) const
    {
        return std::ranges::find(types, type) != types.end();
    }
    [[nodiscard]] const Node *child(std::string_view role) const;
    [[nodiscard]] const Node *childOfType(std::string_view wanted) const;
    [[nodiscard]] bool isFunction() const;
    /// Whether it is given a value, in JavaScript or TypeScript.
    [[nodiscard]] bool isWritten() const;
};

/// A parsed program, at most `maximumDepth` deep, so that it is safe to walk by recursion.
class SyntaxTree
{
public:
    static constexpr int maximumDepth = 500;

    /// tree-sitter 0.20 counts a node's children in 16 bits, and corrupts memory beyond that. Its
    /// error recovery can gather every token in one node, so a longer source must be known to be
    /// valid.
    static constexpr qsizetype longestUncheckedSource = 30'000;

    static Result<SyntaxTree, Diagnostic> parse(const QString &source,
                                                Syntax syntax = Syntax::TypeScript);

    [[nodiscard]] const QString &source() const { return m_source; }
    [[nodiscard]] const Node &root() const { return *m_nodes.front(); }
    /// Every node, parents before their children, in source order.
    [[nodiscard]] const std::vector<std::unique_ptr<Node>> &nodes() const { return m_nodes; }
    [[nodiscard]] QString text(const Node &node) const;
    [[nodiscard]] Span span(const Node &node) const;

private:
    QString m_source;
    std::vector<std::unique_ptr<Node>> m_nodes;
};

/// The first bracket beyond `SyntaxTree::maximumDepth`, found without parsing.
[[nodiscard]] std::optional<Diagnostic> findDeepNesting(const QString &source,
                                                        const QList<Token> &tokens);

} // namespace snake
