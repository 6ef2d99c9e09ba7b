#include "sketch/sketchmarks.h"

#include "sketch/cppnodes.h"
#include "sketch/cpptokens.h"

#include <QRegularExpression>

namespace snake::sketch {
namespace {

QString stepCall(const Node &node, bool loopRound = false)
{
    return QString("SCHOOL_STEP(%1)").arg(2 * node.start + (loopRound ? 1 : 0));
}

/// Goes before a statement and makes one statement with it. Braces would not do, since the
/// statement may be a macro that stands for several.
QString asPrefix(const QString &call)
{
    return "if (" + call + ", false) {} else ";
}

bool isCppLoop(const Node &node)
{
    return node.is({"for_statement", "for_range_loop", "while_statement", "do_statement"});
}

bool isAction(const Node &node)
{
    if (node.type == "expression_statement")
        return node.children.size() > 1;
    return isCppLoop(node)
           || node.is({"if_statement", "switch_statement", "return_statement", "break_statement",
                       "continue_statement", "goto_statement"});
}

/// To the parser, a macro that opens a loop is a statement that lacks its semicolon.
bool isUnfinished(const Node *node)
{
    while (node && node->type != "ERROR" && !node->children.empty())
        node = node->children.back();
    return node && node->type == "ERROR";
}

void markStatementsIn(const Node &parent, Rewriter &rewriter)
{
    const bool isList = parent.is({"compound_statement", "case_statement"});
    const Node *previous = nullptr;
    for (const Node *node : parent.children) {
        const bool standsAlone = isList && !isUnfinished(previous);
        if (standsAlone && (isAction(*node) || node->type == "declaration"))
            rewriter.wrap(*node, stepCall(*node) + "; ");
        else if (isAction(*node) && node->field != "initializer"
                 && !parent.is({"init_statement", "attributed_statement", "ERROR"}))
            rewriter.wrap(*node, asPrefix(stepCall(*node)));
        previous = node;
    }
}

void markLoopRounds(const Node &loop, Rewriter &rewriter)
{
    const Node *condition = loop.child("condition");
    if (condition && condition->type == "condition_clause")
        condition = condition->child("value");
    else if (condition && loop.type == "do_statement" && condition->children.size() == 3)
        condition = condition->children[1];

    if (condition && condition->type != "declaration")
        rewriter.wrap(*condition, stepCall(loop, true) + ", ");
    else if (const Node *body = loop.child("body"))
        rewriter.wrap(*body, asPrefix(stepCall(loop, true)));
}

/// What counts calls has a destructor, which a constant expression cannot have.
bool isTracked(const SyntaxTree &tree, const Node &function)
{
    const Node *body = function.child("body");
    return function.type == "function_definition" && functionDeclarator(function) && body
           && body->type == "compound_statement" && !hasSpecifier(tree, function, u"constexpr");
}

void markFunction(const SyntaxTree &tree, const Node &function, Rewriter &rewriter)
{
    QString entry = "{ ::snake_school::Call school_call; ";
    if (functionName(tree, function) == "loop")
        entry += stepCall(function, true) + "; ";
    rewriter.replace(*function.child("body")->children.front(), entry);
}

/// A macro's body is only text to the parser, and may be what halts a game: `while (1);`.
void markLoopsInMacro(const SyntaxTree &tree, const Node &body, Rewriter &rewriter)
{
    const QString text = tree.text(body);
    const QList<Token> tokens = cppTokens(text);
    const auto word = [&](qsizetype i) {
        return i < tokens.size() ? tokens[i].in(text) : QStringView();
    };
    QString marked = text;
    for (qsizetype i = tokens.size() - 1; i >= 0; --i) {
        if (word(i) == u"while" && (word(i + 2) == u"1" || word(i + 2) == u"true"))
            marked.insert(tokens[i + 2].start, stepCall(body, true) + ", ");
        else if (word(i) == u"for" && word(i + 2) == u";" && word(i + 3) == u";")
            marked.insert(tokens[i + 3].start, stepCall(body, true) + ", true");
    }
    rewriter.replace(body, marked);
}

} // namespace

void addSketchMarks(const SyntaxTree &tree, Rewriter &rewriter)
{
    for (const auto &node : tree.nodes()) {
        if (isTracked(tree, *node))
            markFunction(tree, *node, rewriter);
        if (node->type == "preproc_arg")
            markLoopsInMacro(tree, *node, rewriter);
        if (node->children.empty() || !enclosingFunction(*node))
            continue;
        if (isCppLoop(*node))
            markLoopRounds(*node, rewriter);
        markStatementsIn(*node, rewriter);
    }
}

bool mayHideLoops(const SyntaxTree &tree)
{
    static const QRegularExpression loop(R"(\b(for|while|goto)\b)");
    return std::ranges::any_of(tree.nodes(), [&](const auto &node) {
        return node->type == "ERROR"
               || (node->type == "preproc_arg" && tree.text(*node).contains(loop));
    });
}

bool isInTrackedFunction(const SyntaxTree &tree, const Node &node)
{
    const Node *function = enclosingFunction(node);
    return function && isTracked(tree, *function);
}

} // namespace snake::sketch
