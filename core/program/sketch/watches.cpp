#include "sketch/watches.h"

#include "sketch/cppnodes.h"
#include "sketch/sketchmarks.h"

namespace snake::sketch {
namespace {

constexpr qsizetype mostShownFields = 6;
constexpr qsizetype mostShownGlobals = 60;

bool isConstant(const SyntaxTree &tree, const Node &declaration)
{
    return hasSpecifier(tree, declaration, u"const")
           || hasSpecifier(tree, declaration, u"constexpr");
}

/// The type of an array whose length is a variable cannot be passed to a template.
bool mayVaryInLength(const SyntaxTree &tree, const Node &node)
{
    if (node.field == "size")
        return node.type != "number_literal" && tree.text(node) != tree.text(node).toUpper();
    return node.field != "value" && std::ranges::any_of(node.children, [&](const Node *child) {
               return mayVaryInLength(tree, *child);
           });
}

/// Calls that make the variables visible from an offset until the end of their scope.
QStringList watchCalls(const SyntaxTree &tree, const Node &declaration, int from, const Node &scope)
{
    QStringList calls;
    if (hasError(declaration) || hasSpecifier(tree, declaration, u"extern")
        || mayVaryInLength(tree, declaration))
        return calls;
    for (const QString &name : declaredNames(tree, declaration))
        calls << QString("::snake_school::local(\"%1\", %1, %2, %3)")
                     .arg(name)
                     .arg(2 * from)
                     .arg(2 * scope.end);
    return calls;
}

QString asStatements(const QStringList &calls)
{
    return calls.isEmpty() ? QString() : ' ' + calls.join("; ") + "; ";
}

void watchParameters(const SyntaxTree &tree, const Node &function, Rewriter &rewriter)
{
    const Node &body = *function.child("body");
    const Node *parameters = functionDeclarator(function)->child("parameters");
    QStringList calls;
    for (const Node *parameter : parameters ? parameters->children : std::vector<const Node *>()) {
        if (parameter->is({"parameter_declaration", "optional_parameter_declaration"}))
            calls << watchCalls(tree, *parameter, body.start, body);
    }
    rewriter.wrap(*body.children.front(), {}, asStatements(calls));
}

void watchLoopVariables(const SyntaxTree &tree, const Node &loop, Rewriter &rewriter)
{
    const Node *declaration = loop.type == "for_range_loop" ? &loop : loop.child("initializer");
    const Node *body = loop.child("body");
    if (!body || !declaration || !declaration->is({"declaration", "for_range_loop"}))
        return;
    const QStringList calls = watchCalls(tree, *declaration, loop.start, loop);
    if (!calls.isEmpty())
        rewriter.wrap(*body, "if (" + calls.join(", ") + ", false) {} else ");
}

/// A member function reaches private fields, and leaves an aggregate an aggregate.
void describeFields(const SyntaxTree &tree, const Node &record, Rewriter &rewriter)
{
    const Node *body = record.child("body");
    if (!body || hasError(*body) || (!record.child("name") && !record.parent->child("declarator")))
        return;
    QStringList names;
    for (const Node *member : body->children) {
        if (member->type == "field_declaration" && !hasSpecifier(tree, *member, u"static"))
            names << declaredNames(tree, *member);
    }
    QString code = " public: void school_fields(int school_depth) const { ";
    for (qsizetype i = 0; i < std::min(names.size(), mostShownFields); ++i)
        code += QString("::snake_school::field(\"%1%2: \", this->%2, school_depth); ")
                    .arg(i > 0 ? ", " : "", names[i]);
    if (names.size() > mostShownFields)
        code += "::snake_school::school_put(\", …\"); ";
    rewriter.wrap(*body->children.back(), code + "} ");
}

QString namesOfEnum(const SyntaxTree &tree, const Node &list, const QString &type)
{
    QString code = "inline const char *school_name(" + type + " school_value) { return ";
    for (const Node *enumerator : list.children) {
        if (enumerator->type == "enumerator")
            code += QString("school_value == %1::%2 ? \"%2\" : ")
                        .arg(type, tree.text(*enumerator->children.front()));
    }
    return code + "nullptr; }\n";
}

} // namespace

void addWatches(const SyntaxTree &tree, Rewriter &rewriter)
{
    for (const auto &node : tree.nodes()) {
        if (node->is({"struct_specifier", "class_specifier"}))
            describeFields(tree, *node, rewriter);
        if (!node->is({"compound_statement", "declaration", "for_statement", "for_range_loop"})
            || !isInTrackedFunction(tree, *node))
            continue;
        const Node &parent = *node->parent;
        if (parent.type == "function_definition" && node->field == "body")
            watchParameters(tree, parent, rewriter);
        else if (node->is({"for_statement", "for_range_loop"}))
            watchLoopVariables(tree, *node, rewriter);
        else if (node->type == "declaration" && parent.is({"compound_statement", "case_statement"}))
            rewriter.wrap(*node, {}, asStatements(watchCalls(tree, *node, node->end, parent)));
    }
}

QString enumNames(const SyntaxTree &tree)
{
    QString code;
    for (const Node *node : tree.root().children) {
        const Node *type =
            node->is({"declaration", "type_definition"}) ? node->child("type") : node;
        if (!type || type->type != "enum_specifier" || !type->child("body") || hasError(*node))
            continue;
        const Node *name = type->child("name");
        if (!name && node->type == "type_definition")
            name = node->child("declarator");
        if (name && name->type == "type_identifier")
            code += namesOfEnum(tree, *type->child("body"), tree.text(*name));
    }
    return code;
}

QString showGlobals(const SyntaxTree &tree)
{
    QStringList names;
    for (const Node *node : tree.root().children) {
        if (node->type == "declaration" && !hasError(*node) && !isConstant(tree, *node)
            && !hasSpecifier(tree, *node, u"extern"))
            names << declaredNames(tree, *node);
    }
    QString code;
    for (const QString &name : names.mid(0, mostShownGlobals))
        code += QString("::snake_school::show(\"%1\", %1);\n").arg(name);
    return code;
}

} // namespace snake::sketch
