#include "rewriter.h"

namespace snake {

void Rewriter::wrap(const Node &node, const QString &before, const QString &after)
{
    Change &change = m_changes[&node];
    change.before.append(before);
    change.after.prepend(after);
}

void Rewriter::replace(const Node &node, const QString &text)
{
    m_changes[&node].replacement = text;
}

QString Rewriter::result() const
{
    QString out = m_tree.source().first(m_tree.root().start);
    write(m_tree.root(), out);
    return out;
}

void Rewriter::write(const Node &node, QString &out) const
{
    const Change change = m_changes.value(&node);
    out += change.before;
    if (change.replacement) {
        out += *change.replacement;
    } else {
        const QStringView source = m_tree.source();
        int position = node.start;
        for (const Node *child : node.children) {
            out += source.sliced(position, child->start - position);
            write(*child, out);
            position = child->end;
        }
        out += source.sliced(position, node.end - position);
    }
    out += change.after;
}

} // namespace snake
