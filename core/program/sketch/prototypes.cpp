#include "sketch/prototypes.h"

#include "sketch/cppnodes.h"

#include <QSet>

namespace snake::sketch {
namespace {

/// Each is padded to its column, so thousands of functions on one long line would take gigabytes.
constexpr qsizetype longestPrototypes = 4'000'000;

bool isConditional(const Node &node)
{
    return node.is({"preproc_if", "preproc_ifdef", "preproc_elif", "preproc_else"});
}

/// The node with its `template` line, if it stands outside every class and namespace.
const Node *asGlobal(const Node &node)
{
    const Node *whole = node.parent->type == "template_declaration" ? node.parent : &node;
    const Node *outer = whole->parent;
    while (isConditional(*outer))
        outer = outer->parent;
    return outer->parent ? nullptr : whole;
}

QString signatureOf(const SyntaxTree &tree, const Node &declaration)
{
    const Node *parameters = functionDeclarator(declaration)->child("parameters");
    const auto count = parameters && tree.text(*parameters) != "(void)"
                           ? std::ranges::count_if(parameters->children, &Node::named)
                           : 0;
    return functionName(tree, declaration) + '/' + QString::number(count);
}

bool hasDefaultArgument(const Node &definition)
{
    const Node *parameters = functionDeclarator(definition)->child("parameters");
    return parameters && parameters->childOfType("optional_parameter_declaration");
}

/// A line directive and spaces, after which the compiler counts as if it were at the node.
QString positionOf(const SyntaxTree &tree, const Node &node)
{
    const Span span = tree.span(node);
    const QString before = tree.source().sliced(node.start - span.column + 1, span.column - 1);
    return QString("\n#line %1\n").arg(span.line) + QString(before.toUtf8().size(), ' ');
}

/// Puts the text under the same `#if`s as the node.
QString underConditionsOf(const SyntaxTree &tree, const Node &node, QString text)
{
    for (const Node *inner = &node; inner->parent && isConditional(*inner->parent);
         inner = inner->parent) {
        const Node &conditional = *inner->parent;
        const Node *test =
            conditional.child(conditional.type == "preproc_ifdef" ? "name" : "condition");
        const int end = (test ? test : conditional.children.front())->end;
        text.prepend('\n' + tree.source().sliced(conditional.start, end - conditional.start)
                     + '\n');
        if (conditional.is({"preproc_if", "preproc_ifdef"}))
            text += "\n#endif\n";
    }
    return text;
}

} // namespace

void addPrototypes(const SyntaxTree &tree, Rewriter &rewriter)
{
    const Node *first = nullptr;
    QSet<QString> declared;
    QString prototypes;
    for (const auto &node : tree.nodes()) {
        const Node *whole =
            node->is({"declaration", "function_definition"}) ? asGlobal(*node) : nullptr;
        if (!whole || functionName(tree, *node).isEmpty() || !node->child("type"))
            continue;
        const Node *body = node->child("body");
        if (!body) {
            declared << signatureOf(tree, *node);
            continue;
        }
        if (!first)
            first = whole;
        if (declared.contains(signatureOf(tree, *node)) || hasDefaultArgument(*node)
            || std::ranges::any_of(
                node->children, [=](const Node *part) { return part != body && hasError(*part); }))
            continue;
        const QString head =
            tree.source().sliced(whole->start, node->child("declarator")->end - whole->start);
        prototypes += underConditionsOf(tree, *whole, positionOf(tree, *whole) + head + ';');
        if (prototypes.size() > longestPrototypes)
            break;
    }
    if (prototypes.isEmpty())
        return;
    while (isConditional(*first->parent))
        first = first->parent;
    rewriter.wrap(*first, prototypes + positionOf(tree, *first));
}

} // namespace snake::sketch
