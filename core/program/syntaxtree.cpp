#include "syntaxtree.h"

#include "lexer.h"

#include <QScopeGuard>

#include <tree_sitter/api.h>

extern "C" const TSLanguage *tree_sitter_typescript();
extern "C" const TSLanguage *tree_sitter_javascript();
extern "C" const TSLanguage *tree_sitter_cpp();

namespace snake {
namespace {

constexpr uint64_t parserBackstopMicros = 10'000'000;

std::unique_ptr<Node> nodeAt(const TSTreeCursor &cursor, Node *parent)
{
    const TSNode raw = ts_tree_cursor_current_node(&cursor);
    const char *field = ts_tree_cursor_current_field_name(&cursor);
    return std::make_unique<Node>(Node{ts_node_is_missing(raw) ? "ERROR" : ts_node_type(raw),
                                       field ? field : "", int(ts_node_start_byte(raw) / 2),
                                       int(ts_node_end_byte(raw) / 2), ts_node_is_named(raw),
                                       parent});
}

/// A run of comments also ends up in one node, so very many are turned into spaces.
QString withFewComments(QString source)
{
    if (source.size() <= SyntaxTree::longestUncheckedSource)
        return source;
    QList<Token> comments = tokenize(source);
    comments.removeIf([](const Token &token) { return token.kind != Token::Comment; });
    if (comments.size() <= SyntaxTree::longestUncheckedSource)
        return source;
    for (const Token &comment : comments)
        std::replace_if(
            source.begin() + comment.start, source.begin() + comment.end(),
            [](QChar c) { return c != '\n'; }, QChar(' '));
    return source;
}

} // namespace

const Node *Node::child(std::string_view role) const
{
    const auto found = std::ranges::find(children, role, &Node::field);
    return found == children.end() ? nullptr : *found;
}

const Node *Node::childOfType(std::string_view wanted) const
{
    const auto found = std::ranges::find(children, wanted, &Node::type);
    return found == children.end() ? nullptr : *found;
}

bool Node::isFunction() const
{
    return is({"function_declaration", "function_expression", "arrow_function", "method_definition",
               "generator_function", "generator_function_declaration"});
}

bool Node::isWritten() const
{
    if (!parent)
        return false;
    if (parent->is({"array_pattern", "object_pattern", "rest_pattern"})
        || (parent->type == "pair_pattern" && field == "value")
        || (parent->is({"assignment_pattern", "object_assignment_pattern"}) && field == "left"))
        return parent->isWritten();
    return parent->type == "update_expression"
           || (field == "left"
               && parent->is({"assignment_expression", "augmented_assignment_expression",
                              "for_in_statement"}));
}

Result<SyntaxTree, Diagnostic> SyntaxTree::parse(const QString &source, Syntax syntax)
{
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(),
                                                                        ts_parser_delete);
    ts_parser_set_language(parser.get(), syntax == Syntax::TypeScript   ? tree_sitter_typescript()
                                         : syntax == Syntax::JavaScript ? tree_sitter_javascript()
                                                                        : tree_sitter_cpp());
    ts_parser_set_timeout_micros(parser.get(), parserBackstopMicros);
    const QString parsed = withFewComments(source);
    const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> raw(
        ts_parser_parse_string_encoding(parser.get(), nullptr,
                                        reinterpret_cast<const char *>(parsed.utf16()),
                                        source.size() * 2, TSInputEncodingUTF16),
        ts_tree_delete);
    if (!raw)
        return Diagnostic{Problem::Inconclusive};

    SyntaxTree tree;
    tree.m_source = source;
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(raw.get()));
    const auto cleanUp = qScopeGuard([&] { ts_tree_cursor_delete(&cursor); });
    std::vector<Node *> path;
    int lastComment = -1;
    for (;;) {
        std::unique_ptr<Node> node = nodeAt(cursor, path.empty() ? nullptr : path.back());
        if (path.size() > maximumDepth)
            return Diagnostic{Problem::TooNested, Span::at(source, node->start, 1)};
        if (node->type == "comment") {
            lastComment = node->start;
        } else {
            if (!path.empty())
                path.back()->children.push_back(node.get());
            tree.m_nodes.push_back(std::move(node));
            if (ts_tree_cursor_goto_first_child(&cursor)) {
                path.push_back(tree.m_nodes.back().get());
                continue;
            }
        }
        while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
            if (!ts_tree_cursor_goto_parent(&cursor))
                return {std::move(tree)};
            // A statement with no semicolon takes in the comment after it, which would then swallow
            // whatever a rewrite appends.
            Node &left = *path.back();
            if (!left.children.empty() && lastComment >= left.children.back()->end)
                left.end = left.children.back()->end;
            path.pop_back();
        }
    }
}

QString SyntaxTree::text(const Node &node) const
{
    return m_source.sliced(node.start, node.end - node.start);
}

Span SyntaxTree::span(const Node &node) const
{
    return Span::at(m_source, node.start, node.end - node.start);
}

std::optional<Diagnostic> findDeepNesting(const QString &source, const QList<Token> &tokens)
{
    int depth = 0;
    for (const Token &token : tokens) {
        depth += token.kind == Token::Open ? 1 : token.kind == Token::Close ? -1 : 0;
        if (depth > SyntaxTree::maximumDepth)
            return Diagnostic{Problem::TooNested, Span::at(source, token.start, 1)};
    }
    return std::nullopt;
}

} // namespace snake
