#include "pageelements.h"

#include "syntaxtree.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace snake {
namespace {

/// `b` for the call `a.b()`.
QString methodName(const SyntaxTree &tree, const Node &call)
{
    const Node *callee = call.type == "call_expression" ? call.child("function") : nullptr;
    const Node *property = callee ? callee->child("property") : nullptr;
    return property ? tree.text(*property) : QString();
}

/// The id that a call such as `document.getElementById("a")` asks for; empty for any other node.
QString idLookedUp(const SyntaxTree &tree, const Node &call)
{
    static const QRegularExpression byId(R"(^\(\s*["'`]([^\s"'`\\$]+)["'`]\s*\)$)");
    static const QRegularExpression bySelector(R"(^\(\s*["'`]\w*#([\w-]+)["'`]\s*\)$)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QString method = methodName(tree, call);
    const Node *arguments = call.child("arguments");
    if (!arguments || (method != "getElementById" && method != "querySelector"))
        return {};
    return (method == "querySelector" ? bySelector : byId).match(tree.text(*arguments)).captured(1);
}

} // namespace

PageElements findPageElements(const QString &source)
{
    PageElements elements;
    const auto tree = SyntaxTree::parse(source, Syntax::JavaScript);
    if (!tree)
        return elements;

    QHash<QString, QString> idsByExpression;
    QSet<QString> ownNames;
    QStringList drawnOn;
    for (const auto &node : tree->nodes()) {
        const bool isGivenValue = node->field == "name" || node->field == "left"
                                  || (node->parent && node->parent->type == "formal_parameters");
        if (node->type == "identifier" && (isGivenValue || node->field == "parameter"))
            ownNames << tree->text(*node);
        if (methodName(*tree, *node) == "getContext")
            drawnOn << tree->text(*node->child("function")->child("object"));

        const QString id = idLookedUp(*tree, *node);
        if (id.isEmpty())
            continue;
        elements.others << id;
        idsByExpression[tree->text(*node)] = id;
        if (const Node *name = node->parent->child(node->field == "right" ? "left" : "name"))
            idsByExpression[tree->text(*name)] = id;
    }

    static const QRegularExpression plainName(R"(^\w+$)");
    for (const QString &expression : drawnOn) {
        // An element's id is also a global variable.
        const bool isGlobal =
            plainName.match(expression).hasMatch() && !ownNames.contains(expression);
        const QString id = idsByExpression.value(expression, isGlobal ? expression : QString());
        if (!id.isEmpty()) {
            elements.canvas = id;
            break;
        }
    }
    elements.others.removeDuplicates();
    elements.others.removeAll(elements.canvas);
    return elements;
}

} // namespace snake
