#include "callslips.h"

#include "notes/boardnotes.h"

#include <QSet>

namespace snake {
namespace {

bool givesAValue(const Node &node)
{
    if (node.type == "return_statement")
        return std::ranges::any_of(node.children, &Node::named);
    return std::ranges::any_of(node.children, [](const Node *child) {
        return !child->isFunction() && givesAValue(*child);
    });
}

/// `setTimeout(move(), 100)` inside `move`. The whole game is played before the timer is reached.
const Node *timerThatCallsItsOwner(const SyntaxTree &tree, const Scopes &scopes, const Node &use)
{
    const Node &call = *use.parent;
    if (use.field != "function" || call.parent->type != "arguments"
        || call.parent->children[1] != &call)
        return nullptr;
    const Node *timer = call.parent->parent->child("function");
    const Scopes::Declaration *called = scopes.find(use);
    if (!timer || timer->type != "identifier" || scopes.find(*timer) || !called
        || !QStringList{"setTimeout", "setInterval", "requestAnimationFrame"}.contains(
            tree.text(*timer)))
        return nullptr;
    const Node &owner = *called->owner;
    return owner.type == "function_declaration" && owner.start < use.start && use.start < owner.end
               ? timer
               : nullptr;
}

/// `Math.random * 38`
bool isUncalledRandom(const SyntaxTree &tree, const Node &use)
{
    const Node &member = *use.parent;
    return use.field == "object" && member.parent->type == "binary_expression"
           && member.parent->childOfType("*") && member.child("property")
           && tree.text(use) == "Math" && tree.text(*member.child("property")) == "random";
}

} // namespace

std::optional<Diagnostic> findCallSlip(const SyntaxTree &tree, const Scopes &scopes)
{
    QSet<const Node *> withValues;
    for (const Node *use : scopes.uses()) {
        if (isUncalledRandom(tree, *use) && !scopes.find(*use))
            return noted("sum-with-function", tree.span(*use->parent), "Math.random");
        const Node *timer = timerThatCallsItsOwner(tree, scopes, *use);
        const Node *function = timer ? scopes.find(*use)->owner : nullptr;
        if (!function || withValues.contains(function))
            continue;
        if (!givesAValue(*function))
            return noted("called-at-once", tree.span(*use->parent), tree.text(*timer));
        withValues << function;
    }
    return std::nullopt;
}

} // namespace snake
