#pragma once

#include "syntaxtree.h"

#include <QHash>

namespace snake {

/// Collects changes to the nodes of a tree, then writes its source with them.
class Rewriter
{
public:
    explicit Rewriter(const SyntaxTree &tree) : m_tree(tree) {}

    /// A later wrapping of the same node goes inside an earlier one.
    void wrap(const Node &node, const QString &before, const QString &after = {});
    void replace(const Node &node, const QString &text);

    [[nodiscard]] QString result() const;

private:
    /// What is written round a node, or in its place.
    struct Change
    {
        QString before;
        QString after;
        std::optional<QString> replacement;
    };

    void write(const Node &node, QString &out) const;

    const SyntaxTree &m_tree;
    QHash<const Node *, Change> m_changes;
};

} // namespace snake
