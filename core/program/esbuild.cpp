#include "esbuild.h"

#include "lexer.h"

#include <QRegularExpression>

namespace snake {
namespace {

/// esbuild counts columns from 0, in UTF-8 bytes.
qsizetype offsetOf(const QString &source, int line, int byteColumn)
{
    qsizetype lineStart = 0;
    for (int i = 1; i < line; ++i)
        lineStart = source.indexOf('\n', lineStart) + 1;
    return lineStart + QString::fromUtf8(source.sliced(lineStart).toUtf8().left(byteColumn)).size();
}

Diagnostic explainLog(const QString &source, const QString &log)
{
    static const QRegularExpression report(R"(\[ERROR\] (.*)\s+<stdin>:(\d+):(\d+):)");
    static const QRegularExpression twice(R"x(^The symbol "(.+)" has already been declared)x");
    static const QRegularExpression expected(R"x(^Expected "([(){}\]:=,]|=>|while)" )x");
    const QRegularExpressionMatch found = report.match(log);
    const QList<Token> tokens = tokenize(source);
    if (!found.hasMatch() || tokens.isEmpty())
        return {Problem::Crashed};

    const QString complaint = found.captured(1);
    const qsizetype offset = offsetOf(source, found.captured(2).toInt(), found.captured(3).toInt());
    const auto about = [&](Problem problem, const Token &token) {
        return Diagnostic{problem, Span::at(source, token.start, token.length),
                          token.in(source).left(30).toString()};
    };
    auto culprit =
        std::ranges::find_if(tokens, [&](const Token &token) { return token.end() > offset; });
    if (complaint.startsWith("Invalid assignment target")) {
        const auto sign = std::find_if(culprit, tokens.end(), [&](const Token &token) {
            return token.in(source) == u"=" && !QString("=!<>").contains(source[token.start - 1])
                   && source.mid(token.end(), 1) != "=";
        });
        if (sign != tokens.end())
            return about(Problem::CannotAssign, *sign);
    }
    if (culprit != tokens.end()
        && (culprit->in(source) == u"and" || culprit->in(source) == u"or")) {
        Diagnostic word = about(Problem::UnknownName, *culprit);
        word.suggestion = word.subject == "and" ? "&&" : "||";
        return word;
    }
    if (culprit != tokens.end() && twice.match(complaint).hasMatch())
        return about(Problem::DeclaredTwice, *culprit);

    // A parser notices that a line is unfinished only on the next one, and even takes a `let`
    // there for the missing value.
    if (culprit != tokens.end() && culprit->kind == Token::Name && culprit - tokens.begin() > 1
        && (culprit - 1)->in(source) == u"let")
        --culprit;
    auto previous = std::find_if(std::make_reverse_iterator(culprit), tokens.rend(),
                                 [](const Token &token) { return token.kind != Token::Comment; });
    const bool startsLine =
        previous != tokens.rend()
        && (culprit == tokens.end()
            || source.sliced(previous->end(), culprit->start - previous->end()).contains('\n'));
    if (const auto missing = expected.match(complaint);
        missing.hasMatch() && previous != tokens.rend()) {
        Diagnostic diagnostic = about(Problem::Expected, startsLine ? *previous : *culprit);
        // Brackets are known to pair up, so a wish for a closing one means a missing comma.
        const QString sign = missing.captured(1);
        if (QString(")]}").contains(sign)
            && (culprit == tokens.end() || culprit->kind == Token::Sign
                || culprit->kind == Token::Keyword))
            return about(Problem::Unexpected, culprit == tokens.end() ? *previous : *culprit);
        diagnostic.subject = QString(")]}").contains(sign) ? "," : sign;
        return diagnostic;
    }
    if (startsLine
        && (culprit == tokens.end()
            || (previous->kind == Token::Sign && previous->in(source) != u";")))
        return about(Problem::Unfinished, *previous);
    return about(Problem::Unexpected, culprit == tokens.end() ? tokens.last() : *culprit);
}

} // namespace

// Optional chains are spelt out, since the fiber rewrite's parentheses would cut them short.
Esbuild::Esbuild(Syntax syntax)
    : m_spare("esbuild", {syntax == Syntax::TypeScript ? "--loader=ts" : "--loader=js",
                          syntax == Syntax::TypeScript ? "--target=es2021" : "--target=es2022",
                          "--supported:optional-chain=false",
                          R"(--tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}})",
                          "--charset=utf8", "--log-level=error", "--log-limit=1", "--color=false"})
{
}

Result<QString, Diagnostic> Esbuild::transform(const QString &source, const Cancelled &cancelled)
{
    if (m_last && m_last->first == source)
        return m_last->second;
    const std::unique_ptr<ChildProcess> child = m_spare.take();
    if (!child->started())
        return Diagnostic{.problem = Problem::MissingTool, .subject = "esbuild"};
    QProcess &process = child->process();
    process.write(source.toUtf8());
    process.closeWriteChannel();
    if (child->waitForExit(cancelled) != ChildProcess::Wait::Done)
        return Diagnostic{Problem::Inconclusive};
    if (process.exitCode() != 0)
        return explainLog(source, QString::fromUtf8(process.readAllStandardError()));
    return m_last.emplace(source, QString::fromUtf8(process.readAllStandardOutput())).second;
}

} // namespace snake
