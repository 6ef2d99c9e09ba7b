#include "review.h"

#include "callslips.h"
#include "decimalcomma.h"
#include "microbitvalues.h"
#include "reference.h"
#include "vocabulary.h"

namespace snake {
namespace {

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
    if (!member || use.parent->isWritten())
        return std::nullopt;
    const QStringList known = vocabulary::members(owner);
    const QString name = tree.text(*member);
    if (owner == "[]" && name == "length" && use.parent->field == "function")
        return Diagnostic{Problem::NeedlessBrackets, tree.span(*member), name};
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
        if (declaration->constant && use.isWritten())
            return Diagnostic{Problem::ChangedConstant, tree.span(use), name};
        return isList(*declaration) ? reviewMember(tree, use, "[]") : std::nullopt;
    }
    if (vocabulary::globals().contains(name))
        return reviewMember(tree, use, name);
    if (use.parent->children.front()->type == "typeof" || name == "undefined")
        return std::nullopt;
    if (scopes.declaresAnywhere(name))
        return Diagnostic{Problem::OutOfReach, tree.span(use), name};
    if (use.field == "object" && vocabulary::isOfAnExtension(tree.text(*use.parent)))
        return Diagnostic{Problem::Unsupported, tree.span(*use.parent), tree.text(*use.parent)};

    QString suggestion = vocabulary::closest(name, scopes.visibleFrom(use) + vocabulary::globals()
                                                       + vocabulary::keywords());
    for (const QString owner : {"basic", "led", "input", "music", "Math"}) {
        if (vocabulary::members(owner).contains(name) && use.field == "function")
            suggestion = owner + '.' + name;
    }
    for (const QString owner : {"IconNames", "Melodies", "Note", "Button"}) {
        if (vocabulary::members(owner).contains(name) && use.parent->type == "arguments")
            suggestion = owner + '.' + name;
    }
    return Diagnostic{Problem::UnknownName, tree.span(use), name, suggestion};
}

QList<const Node *> argumentsOf(const Node &call)
{
    QList<const Node *> arguments;
    for (const Node *child : call.child("arguments")->children) {
        if (child->named)
            arguments << child;
    }
    return arguments;
}

/// The micro:bit's call that a node makes, such as `led.plot`; null for any other node.
const ReferenceEntry *microbitCall(const SyntaxTree &tree, const Scopes &scopes, const Node &node)
{
    const Node *callee = node.type == "call_expression" ? node.child("function") : nullptr;
    const Node *first =
        callee && callee->type == "member_expression" ? callee->child("object") : callee;
    if (!first || first->type != "identifier" || scopes.find(*first))
        return nullptr;
    static const reference::Entries calls =
        reference::microbitCalls() + reference::microbitSenses() + reference::scriptCalls();
    const auto entry = std::ranges::find(calls, tree.text(*callee), &ReferenceEntry::name);
    return entry == calls.end() ? nullptr : &*entry;
}

/// `basic.forever(draw())`, where `draw` gives nothing back, let alone a function.
std::optional<Diagnostic> reviewHandler(const SyntaxTree &tree, const Scopes &scopes,
                                        const Node &node)
{
    const ReferenceEntry *entry = microbitCall(tree, scopes, node);
    const QList<const Node *> arguments =
        entry && entry->arguments.endsWith("function)") ? argumentsOf(node) : QList<const Node *>();
    if (arguments.isEmpty() || arguments.last()->type != "call_expression")
        return std::nullopt;
    const Node &name = *arguments.last()->child("function");
    const Scopes::Declaration *declaration = scopes.find(name);
    if (!declaration || declaration->owner->type != "function_declaration"
        || tree.text(*declaration->owner).contains("return"))
        return std::nullopt;
    return Diagnostic{Problem::NeedlessBrackets, tree.span(*arguments.last()), tree.text(name)};
}

bool hasWrongArgumentCount(const ReferenceEntry &entry, const Node &call)
{
    const QList<const Node *> given = argumentsOf(call);
    const qsizetype needed = entry.arguments == "()" ? 0 : entry.arguments.count(',') + 1;
    const bool takesMore = entry.name.startsWith("basic.show") || entry.name.startsWith("Math.m");
    if (entry.name == "console.log" || std::ranges::count(given, "spread_element", &Node::type) > 0)
        return false;
    return given.size() < needed || (given.size() > needed && !takesMore);
}

/// `basic.pause("1000")`
std::optional<Diagnostic> reviewNumbers(const SyntaxTree &tree, const Scopes &scopes,
                                        const Node &node)
{
    static const QStringList numbers{"x",    "y",    "brightness", "ms", "number",
                                     "note", "from", "to",         "a",  "b"};
    const ReferenceEntry *entry = microbitCall(tree, scopes, node);
    if (!entry)
        return std::nullopt;
    const QStringList parameters = entry->arguments.mid(1).chopped(1).split(", ");
    const QList<const Node *> given = argumentsOf(node);
    for (qsizetype index = 0; index < given.size(); ++index) {
        if (given[index]->type == "string" && numbers.contains(parameters.value(index)))
            return Diagnostic{Problem::TextForNumber, tree.span(*given[index]),
                              tree.text(*given[index])};
    }
    return std::nullopt;
}

/// A statement that only names a function, or one of the choices that a call takes.
Diagnostic idleStatement(const SyntaxTree &tree, const Node &whole)
{
    static const QHash<QString, QString> calls{{"IconNames", "basic.showIcon(%1)"},
                                               {"ArrowNames", "basic.showArrow(%1)"},
                                               {"Button", "input.buttonIsPressed(%1)"},
                                               {"Note", "music.playTone(%1, 500)"},
                                               {"Melodies", "music.builtInPlayableMelody(%1)"}};
    const QString text = tree.text(whole);
    const QString call = calls.value(text.section('.', 0, 0));
    if (call.isEmpty())
        return {Problem::MissingCall, tree.span(whole), text};
    return {Problem::UnusedChoice, tree.span(whole), text, call.arg(text)};
}

Diagnostic wrongArgumentCount(const SyntaxTree &tree, const ReferenceEntry &entry, const Node &call)
{
    const bool hasOneTooMany = !entry.arguments.contains(',') && argumentsOf(call).size() == 2;
    if (const auto comma = decimalCommaIn(tree, *call.child("arguments")); comma && hasOneTooMany)
        return *comma;
    return {Problem::WrongArgumentCount, tree.span(call), entry.name + entry.arguments};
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
    for (const auto &node : tree.nodes()) {
        if (node->type == "arrow_function" && isCondition(*node))
            return Diagnostic{Problem::LookAlike, tree.span(*node->childOfType("=>")), "=>", ">="};
        if (auto diagnostic = reviewHandler(tree, scopes, *node))
            return diagnostic;
        if (auto diagnostic = reviewNumbers(tree, scopes, *node))
            return diagnostic;
    }
    return std::nullopt;
}

std::optional<Diagnostic> findSureMistake(const SyntaxTree &tree, const Scopes &scopes)
{
    for (const Node *use : scopes.uses()) {
        const Scopes::Declaration *declaration = scopes.find(*use);
        const Node *member = use->field == "object" ? use->parent->child("property") : nullptr;
        if (declaration && declaration->constant && isList(*declaration) && member
            && tree.text(*member) == "length" && use->parent->field == "function")
            return Diagnostic{Problem::NeedlessBrackets, tree.span(*member), "length"};
    }
    for (const auto &node : tree.nodes()) {
        if (node->type == "arrow_function" && isCondition(*node))
            return Diagnostic{Problem::LookAlike, tree.span(*node->childOfType("=>")), "=>", ">="};
    }
    return std::nullopt;
}

std::optional<Diagnostic> findSlip(const SyntaxTree &tree, const Scopes &scopes, Syntax syntax)
{
    if (auto comma = findDecimalComma(tree))
        return comma;
    if (const Node *name = scopes.repeatedFunctions().value(0))
        return Diagnostic{Problem::FunctionMadeTwice, tree.span(*name), tree.text(*name)};
    if (auto slip = findCallSlip(tree, scopes))
        return slip;
    QSet<const Node *> called;
    for (const Node *use : scopes.uses()) {
        const Scopes::Declaration *declaration = scopes.find(*use);
        const bool isFunction = declaration && declaration->owner->type == "function_declaration";
        const Node &whole = use->field == "object" && !declaration ? *use->parent : *use;
        if (whole.parent->type == "expression_statement"
            && (isFunction || whole.type == "member_expression"))
            return idleStatement(tree, whole);
        if (isFunction
            && (use->start < declaration->owner->start || use->start >= declaration->owner->end))
            called << declaration->owner;
    }
    for (const auto &node : tree.nodes()) {
        if (const ReferenceEntry *entry = microbitCall(tree, scopes, *node);
            entry && syntax == Syntax::TypeScript && hasWrongArgumentCount(*entry, *node))
            return wrongArgumentCount(tree, *entry, *node);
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
