#include "print/codelines.h"

#include "change.h"
#include "common/theme.h"
#include "editor/highlighter.h"

#include <QFontMetricsF>

namespace snake {
namespace {

using LineKind = CodeLine::Kind;

constexpr int contextLines = 2;
constexpr QColor faintInk{0x66, 0x6e, 0x7a};

QColor onPaper(const QColor &onScreen)
{
    const QMap<QRgb, QColor> inks{{theme::code::keyword.rgb(), {0xa0, 0x14, 0x78}},
                                  {theme::code::call.rgb(), {0x0b, 0x4f, 0xb8}},
                                  {theme::code::number.rgb(), {0xa3, 0x47, 0x00}},
                                  {theme::code::quoted.rgb(), {0x13, 0x6b, 0x24}},
                                  {theme::code::faint.rgb(), faintInk}};
    return inks.value(onScreen.rgb(), Qt::black);
}

/// Signs as well as colours, for a black-and-white copier.
QString marginOf(const CodeLine &line)
{
    if (line.kind == LineKind::Gap)
        return "  ⋮";
    const QString number = line.number > 0 ? QString::number(line.number) : QString();
    return number.rightJustified(3)
           + (line.kind == LineKind::Added     ? "+"
              : line.kind == LineKind::Removed ? "−"
                                               : " ");
}

} // namespace

QList<CodeLine> allLines(const QString &program)
{
    QList<CodeLine> lines;
    LexerState state = LexerState::Code;
    for (QString &text : program.split('\n')) {
        text.replace('\t', "    ");
        CodeLine line{LineKind::Kept, int(lines.size() + 1), text, {}};
        const QList<Token> tokens = tokenize(text, state);
        for (qsizetype index = 0; index < tokens.size(); ++index) {
            QTextCharFormat format;
            format.setForeground(onPaper(tokenColour(text, tokens, index)));
            line.colours << QTextLayout::FormatRange{tokens[index].start, tokens[index].length,
                                                     format};
        }
        lines << line;
    }
    if (lines.last().text.isEmpty())
        lines.removeLast();
    return lines;
}

QList<CodeLine> changedLines(const QString &before, const QString &after)
{
    const Change change = Change::between(before, after);
    QList<CodeLine> all = allLines(after);
    const int count = int(all.size());
    QList<bool> shown(count);
    const auto show = [&](int from, int to) {
        for (int line = std::max(from, 0); line < std::min(to, count); ++line)
            shown[line] = true;
    };
    for (const int line : change.added) {
        if (line < count)
            all[line].kind = LineKind::Added;
        show(line - contextLines, line + 1 + contextLines);
    }
    for (const int line : change.removed.keys())
        show(line - contextLines, line + contextLines);
    // An empty line at the edge of an excerpt says nothing about the place.
    for (int line = 0; line < count; ++line) {
        if (all[line].kind == LineKind::Kept && all[line].text.isEmpty())
            shown[line] = shown[line] && shown.value(line - 1) && shown.value(line + 1);
    }

    QList<CodeLine> lines;
    for (int line = 0; line <= count; ++line) {
        for (const QString &text : change.removed.value(line))
            lines << CodeLine{LineKind::Removed, 0, text, {}};
        if (line == count || !shown[line])
            continue;
        if (!lines.isEmpty() && line > 0 && !shown[line - 1])
            lines << CodeLine{LineKind::Gap, 0, {}, {}};
        lines << all[line];
    }
    return lines;
}

void insertCode(QTextCursor cursor, const QList<CodeLine> &lines, int pixels)
{
    QTextCharFormat margin;
    margin.setFont(theme::codeFont(pixels - 2));
    margin.setForeground(faintInk);
    const bool hasSigns = std::ranges::count(lines, LineKind::Kept, &CodeLine::kind) < lines.size();
    const double indent = 8 * QFontMetricsF(margin.font()).horizontalAdvance(' ');
    for (const CodeLine &line : lines) {
        QTextBlockFormat block;
        block.setLeftMargin(indent); // For the rest of a line that wraps.
        block.setTextIndent(-indent);
        if (line.kind == LineKind::Added)
            block.setBackground(QColor(0xd9, 0xf5, 0xd9));
        if (&line == &lines.first())
            cursor.setBlockFormat(block);
        else
            cursor.insertBlock(block);
        cursor.insertText(marginOf(line) + (hasSigns ? " " : ""), margin);

        QTextCharFormat code;
        code.setFont(theme::codeFont(pixels));
        code.setFontStrikeOut(line.kind == LineKind::Removed);
        code.setForeground(line.kind == LineKind::Removed ? faintInk : Qt::black);
        int done = 0;
        for (const QTextLayout::FormatRange &range : line.colours) {
            QTextCharFormat coloured = code;
            coloured.merge(range.format);
            cursor.insertText(line.text.mid(done, range.start + range.length - done), coloured);
            done = range.start + range.length;
        }
        cursor.insertText(line.text.mid(done), code);
    }
}

} // namespace snake
