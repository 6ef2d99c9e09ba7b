#include "sketch/sketchcompiler.h"

#include "compiler.h"
#include "notes/boardnotes.h"
#include "sketch/buttonline.h"
#include "sketch/compilererrors.h"
#include "sketch/cpptokens.h"
#include "sketch/doubts.h"
#include "sketch/library.h"
#include "sketch/realcompiler.h"
#include "sketch/sketchslips.h"

#include <QFile>

namespace snake {
namespace {

using sketch::Extras;
using sketch::RealCompiler;

/// See SyntaxTree::longestUncheckedSource. That g++ accepts a sketch does not mean that tree-sitter
/// does, so the tokens are counted.
constexpr qsizetype mostSketchTokens = SyntaxTree::longestUncheckedSource;

/// A sketch that is read once, for each unit that may be made of it.
struct ParsedSketch
{
    sketch::Dialect dialect;
    SyntaxTree tree;

    [[nodiscard]] sketch::Unit unit(Extras extras) const { return makeUnit(dialect, tree, extras); }
};

Result<ParsedSketch, Diagnostic> parseSketch(QString source)
{
    while (!source.isEmpty() && source.back().isSpace())
        source.chop(1);
    const QList<Token> tokens = sketch::cppTokens(source);
    if (const std::optional<Diagnostic> nested = findDeepNesting(source, tokens))
        return *nested;
    if (tokens.size() > mostSketchTokens)
        return Diagnostic{Problem::SketchTooLarge};

    sketch::Dialect dialect = sketch::toHostDialect(source + '\n');
    auto tree = SyntaxTree::parse(dialect.code, Syntax::Cpp);
    if (!tree)
        return tree.error();
    return ParsedSketch{std::move(dialect), std::move(*tree)};
}

/// The real header stops the compiler with a message of its own.
std::optional<Diagnostic> findMissingGraphics(const QString &source, const sketch::Dialect &dialect)
{
    const QString header = sketch::animationHeader;
    if (!dialect.includedAt.contains(header) || dialect.headers.contains(sketch::graphicsHeader))
        return std::nullopt;
    const qsizetype start = source.indexOf(header, dialect.includedAt[header]);
    return Diagnostic{Problem::MissingInclude, Span::at(source, start, header.size()), header,
                      sketch::graphicsHeader};
}

std::optional<Diagnostic> findSketchWarning(const QString &source, const SyntaxTree &tree)
{
    if (const auto line = sketch::findButtonLine(source); line && line->mistake)
        return line->mistake;
    if (auto slip = sketch::findSketchSlip(tree))
        return slip;
    for (const auto &node : tree.nodes()) {
        if (node->type == "identifier" && tree.text(*node).startsWith("LEDMATRIX_ANIMATION_"))
            return noted("sketch-own-animation", tree.span(*node), tree.text(*node));
    }
    return std::nullopt;
}

Result<QByteArray, Diagnostic> imageOf(sketch::Toolchain &toolchain, const QString &source,
                                       const ParsedSketch &parsed, const sketch::Unit &whole,
                                       const Cancelled &cancelled)
{
    const auto watched = toolchain.build(whole, cancelled);
    if (!watched)
        return watched.error();
    if (!watched->image.isEmpty())
        return watched->image;

    const auto plain = toolchain.build(parsed.unit(Extras::None), cancelled);
    if (!plain)
        return plain.error();
    if (plain->image.isEmpty())
        return sketch::explainErrors(plain->messages, source, parsed.tree);

    // The sketch is right, and a macro has misled the parser. It runs with what can be had.
    const auto marked = toolchain.build(parsed.unit(Extras::Marks), cancelled);
    if (!marked)
        return marked.error();
    return marked->image.isEmpty() ? plain->image : marked->image;
}

} // namespace

Result<Program, Diagnostic> SketchCompiler::compile(const QString &source,
                                                    const Cancelled &cancelled, const Board &board)
{
    const auto parsed = parseSketch(source);
    if (!parsed)
        return parsed.error();
    if (const auto missing = findMissingGraphics(source, parsed->dialect))
        return *missing;
    const auto programOf = [&](const QByteArray &image, const std::optional<Diagnostic> &refusal) {
        return Program{board.id, source, QString::fromLatin1(image.toBase64()),
                       refusal ? refusal : findSketchWarning(source, parsed->tree)};
    };
    const sketch::Unit whole = parsed->unit(Extras::MarksAndWatches);
    if (QFile file(precompiledFolder() + '/' + fingerprint(whole)); file.open(QIODevice::ReadOnly))
        return programOf(file.readAll(), std::nullopt);

    std::optional<RealCompiler> real;
    if (sketch::raisesDoubts(source, parsed->tree, parsed->dialect))
        real.emplace(source, cancelled);
    const auto image = imageOf(m_toolchain, source, *parsed, whole, cancelled);
    if (image) {
        const auto refusal =
            real ? real->opinion(RealCompiler::Ours::Accepts).refusal : std::nullopt;
        if (cancelled && cancelled())
            return Diagnostic{Problem::Inconclusive};
        return programOf(*image, refusal);
    }
    // One function for `int` and one for `long` are the same function here.
    Diagnostic error = image.error();
    if (error.problem == Problem::DeclaredTwice && real
        && real->opinion(RealCompiler::Ours::Refuses).accepts)
        return Diagnostic{Problem::Unsupported, error.span, error.subject + "(long)"};
    return error;
}

std::optional<Diagnostic> SketchCompiler::findRefusal(const QString &source,
                                                      const Cancelled &cancelled)
{
    if (!parseSketch(source))
        return std::nullopt;
    return RealCompiler(source, cancelled).opinion(RealCompiler::Ours::Refuses).refusal;
}

const Board &SketchCompiler::firstBoard()
{
    return *std::ranges::find(boards(), Syntax::Cpp, &Board::syntax);
}

QString SketchCompiler::precompiledFolder()
{
    return QCoreApplication::applicationDirPath() + "/sketches";
}

QString SketchCompiler::precompiledName(const QString &source)
{
    const auto parsed = parseSketch(source);
    return parsed ? fingerprint(parsed->unit(Extras::MarksAndWatches)) : QString();
}

} // namespace snake
