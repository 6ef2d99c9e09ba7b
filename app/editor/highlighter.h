#pragma once

#include "lexer.h"

#include <QSyntaxHighlighter>

namespace snake {

/// The colour of the token at `index`, among the tokens of `source`.
[[nodiscard]] QColor tokenColour(QStringView source, const QList<Token> &tokens, qsizetype index);

/// Colours the code in an editor, line by line.
class Highlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace snake
