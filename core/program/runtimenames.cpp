#include "runtimenames.h"

#include "scopes.h"
#include "vocabulary.h"
#include "webpage.h"

namespace snake {
namespace {

/// A variable that is given a value without being declared, or a member that the program makes.
bool makesName(const Node &name)
{
    const Node &whole = name.field == "property" ? *name.parent : name;
    return whole.field == "left" || whole.field == "key" || whole.field == "name"
           || name.parent->type == "field_definition";
}

} // namespace

Diagnostic explainMissingName(Diagnostic fault, const QString &source, qsizetype offset,
                              QStringList known)
{
    const auto tree = SyntaxTree::parse(WebPage::of(source).script, Syntax::JavaScript);
    if (!tree)
        return fault;
    const bool isCall = fault.problem == Problem::NotAFunction;
    const Node *use = nullptr;
    for (const auto &node : tree->nodes()) {
        if (isCall ? node->type != "property_identifier"
                   : !node->is({"identifier", "shorthand_property_identifier"}))
            continue;
        if (!use && node->start >= offset && tree->text(*node) == fault.subject)
            use = node.get();
        if (makesName(*node) && node.get() != use)
            known.prepend(tree->text(*node));
    }
    if (!use || use->start >= source.size())
        return fault;

    fault.span = tree->span(*use);
    if (isCall) {
        if (fault.subject == "length")
            return {Problem::NeedlessBrackets, fault.span, fault.subject};
        if (!known.contains(fault.subject))
            fault.suggestion = vocabulary::closest(fault.subject, known);
        if (!fault.suggestion.isEmpty())
            fault.problem = Problem::UnknownName;
        return fault;
    }
    const Scopes scopes(*tree);
    if (scopes.declaresAnywhere(fault.subject))
        return {Problem::OutOfReach, fault.span, fault.subject};
    if (known.contains(fault.subject))
        return {Problem::UsedTooEarly, fault.span, fault.subject};
    fault.suggestion = vocabulary::closest(fault.subject, scopes.visibleFrom(*use) + known
                                                              + vocabulary::keywords());
    return fault;
}

} // namespace snake
