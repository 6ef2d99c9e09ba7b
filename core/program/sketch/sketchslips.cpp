#include "sketch/sketchslips.h"

#include "decimalcomma.h"
#include "sketch/cppnodes.h"
#include "sketch/cpptokens.h"

#include <QHash>

namespace snake::sketch {
namespace {

/// How often each function of the sketch's top level is named, other than to declare it.
QHash<QString, int> countFunctionUses(const SyntaxTree &tree)
{
    QHash<QString, int> uses;
    for (const Node *node : tree.root().children) {
        if (const QString name = functionName(tree, *node); !name.isEmpty())
            --uses[name];
    }
    // By tokens, since a macro's body is only text to the parser.
    for (const Token &token : cppTokens(tree.source())) {
        if (const auto found = uses.find(token.in(tree.source()).toString()); found != uses.end())
            ++*found;
    }
    return uses;
}

} // namespace

std::optional<Diagnostic> findSketchSlip(const SyntaxTree &tree)
{
    if (hasError(tree.root()))
        return std::nullopt;
    if (auto comma = findDecimalComma(tree))
        return comma;
    const QHash<QString, int> uses = countFunctionUses(tree);
    for (const auto &node : tree.nodes()) {
        const bool standsAlone = node->parent && node->parent->type == "expression_statement";
        if (node->type == "assignment_expression" && node->childOfType("=")
            && (node->field == "condition" || node->parent->field == "condition"))
            return Diagnostic{Problem::AssignsInCondition, tree.span(*node->childOfType("="))};
        if (standsAlone && node->childOfType("=="))
            return Diagnostic{Problem::ComparesForNothing, tree.span(*node->childOfType("=="))};
        if (standsAlone && node->type == "identifier" && uses.contains(tree.text(*node)))
            return Diagnostic{Problem::MissingCall, tree.span(*node), tree.text(*node)};
    }
    for (const Node *node : tree.root().children) {
        const QString name = functionName(tree, *node);
        if (node->type == "function_definition" && uses.value(name, 1) == 0 && name != "setup"
            && name != "loop")
            return Diagnostic{Problem::NeverCalled,
                              tree.span(*innerDeclarator(*functionDeclarator(*node))), name};
    }
    return std::nullopt;
}

} // namespace snake::sketch
