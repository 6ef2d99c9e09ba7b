#include "compiler.h"

#include "fiberrewrite.h"
#include "lexer.h"
#include "review.h"
#include "stepmarks.h"
#include "typos.h"

namespace snake {
namespace {

/// Listing the variables at each statement takes time that grows with the square of the size.
constexpr qsizetype largestWatchedProgram = 64'000;

/// esbuild would take a gigabyte of stack over a million brackets.
std::optional<Diagnostic> findDeepNesting(const QString &source)
{
    int depth = 0;
    for (const Token &token : tokenize(source)) {
        depth += token.kind == Token::Open ? 1 : token.kind == Token::Close ? -1 : 0;
        if (depth > SyntaxTree::maximumDepth)
            return Diagnostic{Problem::TooNested, Span::at(source, token.start, 1)};
    }
    return std::nullopt;
}

/// JavaScript that MakeCode refuses too, and that has no meaning among fibers.
bool isUnsupported(const Node &node)
{
    if (node.named || !node.parent)
        return node.type == "import";
    if (node.type == "*")
        return node.parent->is(
            {"generator_function", "generator_function_declaration", "method_definition"});
    if (node.type == "export")
        return node.parent->parent->type == "program";
    return node.is({"async", "await", "yield", "import", "with"});
}

} // namespace

Result<QString, FileError> readProgram(const QString &path)
{
    auto source = readTextFile(path, 2 * maximumProgramBytes + 2);
    if (source ? source->toUtf8().size() > maximumProgramBytes : source.error().tooLarge)
        return FileError{Diagnostic{Problem::TooLarge}.message(), true};
    return source;
}

QStringList boardIds()
{
    QStringList ids;
    for (const Board &board : boards())
        ids << board.id;
    return ids;
}

Result<Program, Diagnostic> Compiler::compile(const QString &board, const QString &source,
                                              const Cancelled &cancelled, Variables variables)
{
    if (source.toUtf8().size() > maximumProgramBytes)
        return Diagnostic{Problem::TooLarge};
    if (boardCalled(board).syntax == Syntax::Cpp)
        return m_sketches.compile(source, cancelled);
    if (source.size() > SyntaxTree::longestUncheckedSource) {
        if (const std::optional<Diagnostic> nested = findDeepNesting(source))
            return *nested;
        if (const std::optional<Diagnostic> invalid = findSyntaxError(source, cancelled))
            return *invalid;
    }
    const auto tree = SyntaxTree::parse(source);
    if (!tree)
        return tree.error();
    for (const auto &node : tree->nodes()) {
        if (node->type == "ERROR") {
            const QString text = tree->text(*node).section('\n', 0, 0).left(30);
            return findSyntaxError(source, cancelled)
                .value_or(Diagnostic{Problem::Unexpected,
                                     Span::at(source, node->start, text.size()), text});
        }
    }
    for (const auto &node : tree->nodes()) {
        if (isUnsupported(*node))
            return Diagnostic{Problem::Unsupported, tree->span(*node),
                              node->type == "*" ? "function*" : tree->text(*node)};
    }

    const Scopes scopes(*tree);
    const bool watches = variables == Variables::Watched && source.size() <= largestWatchedProgram;
    const auto javaScript =
        m_esbuild.transform(addStepMarks(*tree, watches ? &scopes : nullptr), cancelled);
    if (!javaScript && javaScript.error().id() == "syntax")
        return findSyntaxError(source, cancelled).value_or(Diagnostic{Problem::Crashed});
    if (!javaScript)
        return javaScript.error();

    if (const std::optional<Diagnostic> error = findNameError(*tree, scopes))
        return *error;

    const auto plainTree = SyntaxTree::parse(*javaScript);
    if (!plainTree) // Its position would be one in esbuild's output.
        return Diagnostic{plainTree.error().problem};
    return Program{board, source, rewriteForFibers(*plainTree), findSlip(*tree, scopes)};
}

/// tree-sitter tells quickly that something is wrong, but its recovery often misplaces the cause.
std::optional<Diagnostic> Compiler::findSyntaxError(const QString &source,
                                                    const Cancelled &cancelled)
{
    const auto strict = m_esbuild.transform(source, cancelled);
    if (strict)
        return std::nullopt;
    if (strict.error().problem == Problem::DeclaredTwice || strict.error().id() != "syntax")
        return strict.error();
    return findTypo(source).value_or(
        findMisspeltKeyword(source, strict.error().span.line).value_or(strict.error()));
}

} // namespace snake
