#include "sketch/sketchcompiler.h"

#include "compiler.h"
#include "sketch/compilererrors.h"
#include "sketch/cpptokens.h"
#include "sketch/sketchslips.h"
#include "sketch/toolchain.h"

#include <QFile>

namespace snake {
namespace {

using sketch::Extras;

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

Result<QByteArray, Diagnostic> imageOf(const QString &source, const ParsedSketch &parsed,
                                       const Cancelled &cancelled)
{
    const sketch::Unit whole = parsed.unit(Extras::MarksAndWatches);
    if (QFile file(SketchCompiler::precompiledFolder() + '/' + fingerprint(whole));
        file.open(QIODevice::ReadOnly))
        return file.readAll();
    const auto watched = build(whole, cancelled);
    if (!watched)
        return watched.error();
    if (!watched->image.isEmpty())
        return watched->image;

    const auto plain = build(parsed.unit(Extras::None), cancelled);
    if (!plain)
        return plain.error();
    if (plain->image.isEmpty())
        return sketch::explainErrors(plain->messages, source, parsed.tree);

    // The sketch is right, and a macro has misled the parser. It runs with what can be had.
    const auto marked = build(parsed.unit(Extras::Marks), cancelled);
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
    const auto image = imageOf(source, *parsed, cancelled);
    if (!image)
        return image.error();
    return Program{board.id, source, QString::fromLatin1(image->toBase64()),
                   sketch::findSketchSlip(parsed->tree)};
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
