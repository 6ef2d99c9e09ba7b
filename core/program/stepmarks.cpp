#include "stepmarks.h"

#include "rewriter.h"

namespace snake {
namespace {

/// A mark is twice the offset, plus one for a loop's round.
QString markFor(const Node &node, bool loopRound = false)
{
    return QString("$$step(%1)").arg(2 * node.start + (loopRound ? 1 : 0));
}

bool isLoop(const Node &node)
{
    return node.is({"for_statement", "for_in_statement", "while_statement", "do_statement"});
}

/// Declarations that do nothing when reached get no mark.
bool doesSomething(const Node &node)
{
    if (node.type == "export_statement") {
        const Node *declaration = node.child("declaration");
        return declaration && doesSomething(*declaration);
    }
    if (node.type
        == "expression_statement") // A lone string may be a directive such as "use strict".
        return !node.children.front()->is({"string", "internal_module"});
    return isLoop(node)
           || node.is({"lexical_declaration", "variable_declaration", "if_statement",
                       "switch_statement", "try_statement", "return_statement", "throw_statement",
                       "break_statement", "continue_statement", "labeled_statement"});
}

bool isSoleBody(const Node &node)
{
    const Node &parent = *node.parent;
    return (parent.type == "if_statement" && node.field == "consequence")
           || (parent.type == "else_clause" && node.named)
           || (isLoop(parent) && node.field == "body");
}

void markRounds(const Node &loop, Rewriter &rewriter)
{
    const QString mark = markFor(loop, true);
    const Node *condition = loop.child("condition");
    if (!condition)
        rewriter.wrap(*loop.child("body"), "{" + mark + ";", "}");
    else if (condition->type == "empty_statement")
        rewriter.wrap(*condition, mark + ", true");
    else if (condition->type == "parenthesized_expression")
        rewriter.wrap(*condition, "(" + mark + ", ", ")");
    else
        rewriter.wrap(*condition, mark + ", ");
}

/// Only where the item is put to use. Comparing it or testing it is how programs look for the end.
bool usesItem(const Node &node, const SyntaxTree &tree)
{
    const Node &parent = *node.parent;
    if (node.type != "subscript_expression" || node.child("object")->type == "super"
        || parent.childOfType("optional_chain") || tree.text(node).contains("?."))
        return false;
    if (parent.type == "binary_expression")
        return parent.child("operator")->is({"+", "-", "*", "/", "%", "<", ">", "<=", ">="});
    if (parent.is({"member_expression", "subscript_expression"}))
        return parent.field != "constructor";
    return parent.is({"arguments", "variable_declarator", "array", "template_substitution"})
           || node.field == "right";
}

void watchIndex(const Node &subscript, Rewriter &rewriter)
{
    rewriter.wrap(subscript, "$$at(");
    rewriter.replace(*subscript.childOfType("["), ", (");
    rewriter.replace(*subscript.childOfType("]"), QString("), %1)").arg(2 * subscript.start));
}

} // namespace

QString addStepMarks(const SyntaxTree &tree)
{
    Rewriter rewriter(tree);
    for (const auto &pointer : tree.nodes()) {
        const Node &node = *pointer;
        if (!node.parent)
            continue;
        if (doesSomething(node)) {
            if (isSoleBody(node))
                rewriter.wrap(node, "{" + markFor(node) + ";", "}");
            else if (node.parent->is(
                         {"program", "statement_block", "switch_case", "switch_default"}))
                rewriter.wrap(node, markFor(node) + ";");
        }
        if (isLoop(node))
            markRounds(node, rewriter);
        if (usesItem(node, tree))
            watchIndex(node, rewriter);
        if (node.parent->type == "arrow_function" && node.field == "body"
            && node.type != "statement_block")
            rewriter.wrap(node, "(" + markFor(node) + ", ", ")");
    }
    return rewriter.result();
}

Span spanOfMark(const QString &source, int mark)
{
    const qsizetype offset = mark / 2;
    if (mark < 0 || offset >= source.size())
        return {};
    const qsizetype lineEnd = source.indexOf('\n', offset);
    return Span::at(source, offset, (lineEnd < 0 ? source.size() : lineEnd) - offset);
}

} // namespace snake
