#include "runtimenames.h"

#include "notes/boardnotes.h"
#include "scopes.h"
#include "vocabulary.h"
#include "webpage.h"

#include <QRegularExpression>

namespace snake {
namespace {

/// A variable that is given a value without being declared, or a member that the program makes.
bool makesName(const Node &name)
{
    const Node &whole = name.field == "property" ? *name.parent : name;
    return whole.field == "left" || whole.field == "key" || whole.field == "name"
           || name.parent->type == "field_definition";
}

/// Whether the statement at `offset` can be the last one marked when `use` is reached.
bool isReachedFrom(const Node &use, qsizetype offset)
{
    for (const Node *node = &use; node->parent; node = node->parent) {
        const Node &parent = *node->parent;
        // A loop's counter changes after its body.
        if (node->field == "increment"
            || (node->field == "left" && parent.type == "for_in_statement"))
            return parent.start <= offset && offset < parent.end;
        if (node->type.ends_with("_statement") || node->type.ends_with("_declaration")
            || parent.isFunction())
            return node->start == offset;
    }
    return false;
}

/// The texts in quotes that `value` stands for: itself, or what its function is called with.
QList<const Node *> textsBehind(const Node &value, const Scopes &scopes)
{
    if (value.type == "string")
        return {&value};
    const Scopes::Declaration *declaration = scopes.find(value);
    const Node *parameters = declaration ? declaration->name->parent : nullptr;
    if (!parameters || parameters->type != "formal_parameters")
        return {};
    // Both lists have a bracket first, and commas between.
    const auto place = std::size_t(std::ranges::find(parameters->children, declaration->name)
                                   - parameters->children.begin());
    QList<const Node *> texts;
    for (const Node *use : scopes.uses()) {
        const Scopes::Declaration *called = use->field == "function" ? scopes.find(*use) : nullptr;
        const Node *given = called && called->owner == parameters->parent
                                ? use->parent->child("arguments")
                                : nullptr;
        if (given && place < given->children.size() && given->children[place]->type == "string")
            texts << given->children[place];
    }
    return texts;
}

/// The terminal's `cursor.bg[colour]()` fails far from where the colour is named.
std::optional<Diagnostic> findMissingColour(const SyntaxTree &tree, const QString &callee,
                                            const QStringList &known)
{
    static const QRegularExpression byColour(R"(\.[bf]g\[)");
    static const QStringList colours{"black",   "red",  "green", "yellow", "blue",
                                     "magenta", "cyan", "white", "grey"};
    if (!callee.contains(byColour))
        return std::nullopt;
    const Scopes scopes(tree);
    for (const auto &node : tree.nodes()) {
        if (node->field != "index" || node->parent->end - node->parent->start != callee.size()
            || tree.text(*node->parent) != callee)
            continue;
        for (const Node *text : textsBehind(*node, scopes)) {
            const QString name = tree.text(*text).sliced(1).chopped(1);
            if (known.contains(name))
                continue;
            const QString meant = vocabulary::closest(name, colours);
            return meant.isEmpty()
                       ? noted("colour-missing", tree.span(*text), name)
                       : Diagnostic{Problem::UnknownName, tree.span(*text), name, meant};
        }
        break;
    }
    return std::nullopt;
}

} // namespace

Diagnostic explainChangedConstant(Diagnostic fault, const QString &source, qsizetype offset)
{
    const auto tree = SyntaxTree::parse(WebPage::of(source).script, Syntax::JavaScript);
    if (!tree)
        return fault;
    const Scopes scopes(*tree);
    QList<const Node *> changes = scopes.uses();
    changes.removeIf([&](const Node *use) {
        const Scopes::Declaration *declaration = use->isWritten() ? scopes.find(*use) : nullptr;
        return !declaration || !declaration->constant;
    });
    // It was a member of a frozen object, or the like.
    if (changes.isEmpty())
        return {Problem::Runtime, fault.span};
    changes.removeIf([&](const Node *use) { return !isReachedFrom(*use, offset); });
    if (changes.isEmpty())
        return fault;
    const auto inStatement = std::ranges::lower_bound(changes, offset, {}, &Node::start);
    const Node &use = inStatement != changes.end() ? **inStatement : *changes.last();
    return {Problem::ChangedConstant, tree->span(use), tree->text(use)};
}

Diagnostic explainMissingName(Diagnostic fault, const QString &source, qsizetype offset,
                              QStringList known)
{
    const auto tree = SyntaxTree::parse(WebPage::of(source).script, Syntax::JavaScript);
    if (!tree)
        return fault;
    const bool isCall = fault.problem == Problem::NotAFunction;
    if (const auto colour = findMissingColour(*tree, fault.subject, known))
        return *colour;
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
