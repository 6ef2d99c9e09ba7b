#include "review.h"

#include "vocabulary.h"

namespace snake {
namespace {

bool isWritten(const Node &node)
{
    return node.parent->type == "update_expression"
           || (node.field == "left"
               && node.parent->is({"assignment_expression", "augmented_assignment_expression"}));
}

bool isList(const Scopes::Declaration &declaration)
{
    const Node *value = declaration.owner->child("value");
    const Node *type = declaration.owner->child("type");
    if (declaration.name->parent != declaration.owner)
        return false;
    return type ? type->childOfType("array_type") != nullptr : value && value->type == "array";
}

std::optional<Diagnostic> reviewMember(const SyntaxTree &tree, const Node &use,
                                       const QString &owner)
{
    const Node *member = use.field == "object" ? use.parent->child("property") : nullptr;
    if (!member || isWritten(*use.parent))
        return std::nullopt;
    const QStringList known = vocabulary::members(owner);
    const QString name = tree.text(*member);
    if (known.isEmpty() || known.contains(name))
        return std::nullopt;
    // A list can be given members of its own, so only a near miss is a sure mistake.
    const QString suggestion = vocabulary::closest(name, known);
    if (owner == "[]" && suggestion.isEmpty())
        return std::nullopt;
    return Diagnostic{Problem::UnknownName, tree.span(*member), name, suggestion};
}

std::optional<Diagnostic> reviewUse(const SyntaxTree &tree, const Scopes &scopes, const Node &use)
{
    const QString name = tree.text(use);
    if (const Scopes::Declaration *declaration = scopes.find(use)) {
        if (declaration->constant && isWritten(use))
            return Diagnostic{Problem::ChangedConstant, tree.span(use), name};
        return isList(*declaration) ? reviewMember(tree, use, "[]") : std::nullopt;
    }
    if (vocabulary::globals().contains(name))
        return reviewMember(tree, use, name);
    if (use.parent->childOfType("typeof") || name == "undefined")
        return std::nullopt;
    if (scopes.declaresAnywhere(name))
        return Diagnostic{Problem::OutOfReach, tree.span(use), name};

    QString suggestion = vocabulary::closest(name, scopes.visibleFrom(use) + vocabulary::globals()
                                                       + vocabulary::keywords());
    for (const QString owner : {"basic", "led", "input", "music", "Math"}) {
        if (vocabulary::members(owner).contains(name) && use.field == "function")
            suggestion = owner + '.' + name;
    }
    return Diagnostic{Problem::UnknownName, tree.span(use), name, suggestion};
}

/// Doubled parentheses are the usual way to say that an assignment is meant.
bool isCondition(const Node &node)
{
    const Node &parent = *node.parent;
    if (parent.type == "binary_expression")
        return (parent.childOfType("&&") || parent.childOfType("||")) && isCondition(parent);
    return parent.type == "parenthesized_expression" && parent.field == "condition";
}

} // namespace

std::optional<Diagnostic> findNameError(const SyntaxTree &tree, const Scopes &scopes)
{
    if (!scopes.repeatedFunctions().isEmpty()) {
        const Node &name = *scopes.repeatedFunctions().first();
        return Diagnostic{Problem::DeclaredTwice, tree.span(name), tree.text(name)};
    }
    for (const Node *use : scopes.uses()) {
        if (auto diagnostic = reviewUse(tree, scopes, *use))
            return diagnostic;
    }
    return std::nullopt;
}

std::optional<Diagnostic> findSlip(const SyntaxTree &tree, const Scopes &scopes)
{
    QSet<const Node *> called;
    for (const Node *use : scopes.uses()) {
        const Scopes::Declaration *declaration = scopes.find(*use);
        const bool isFunction = declaration && declaration->owner->type == "function_declaration";
        const Node &whole = use->field == "object" && !declaration ? *use->parent : *use;
        if (whole.parent->type == "expression_statement"
            && (isFunction || whole.type == "member_expression"))
            return Diagnostic{Problem::MissingCall, tree.span(whole), tree.text(whole)};
        if (isFunction
            && (use->start < declaration->owner->start || use->start >= declaration->owner->end))
            called << declaration->owner;
    }
    for (const auto &node : tree.nodes()) {
        if (node->type == "assignment_expression" && isCondition(*node))
            return Diagnostic{Problem::AssignsInCondition, tree.span(*node->childOfType("="))};
        if (node->type == "binary_expression" && node->parent->type == "expression_statement"
            && node->childOfType("=="))
            return Diagnostic{Problem::ComparesForNothing, tree.span(*node->childOfType("=="))};
    }
    for (const Node *node : tree.root().children) {
        if (node->type == "function_declaration" && !called.contains(node))
            return Diagnostic{Problem::NeverCalled, tree.span(*node->child("name")),
                              tree.text(*node->child("name"))};
    }
    return std::nullopt;
}

} // namespace snake
