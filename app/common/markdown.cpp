#include "common/markdown.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "coursepicture.h"
#include "textlimits.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>
#include <QTextList>

namespace snake {
namespace {

QTextBlockFormat flatParagraph()
{
    QTextBlockFormat flat;
    flat.setLineHeight(0, QTextBlockFormat::FixedHeight);
    return flat;
}

bool isLineOfCode(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// What is wrapped goes on further in than its line began.
QTextBlockFormat lineOfCodeFormat(const QString &line, const QFont &font)
{
    constexpr qsizetype furtherIn = 2;
    constexpr qsizetype deepest = 10;
    const qsizetype indentation =
        std::ranges::find_if(line, [](QChar c) { return c != ' '; }) - line.begin();
    const qreal hanging =
        std::min(indentation + furtherIn, deepest) * QFontMetricsF(font).horizontalAdvance(' ');
    QTextBlockFormat format;
    format.setLeftMargin(hanging);
    format.setTextIndent(-hanging);
    return format;
}

/// Puts the lines in place of the selection.
void insertCodeFrame(QTextCursor cursor, const QStringList &lines, const QFont &font)
{
    QTextFrameFormat frame;
    frame.setProperty(codeProperty, true);
    frame.setBackground(theme::desk);
    frame.setBorder(1);
    frame.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    frame.setBorderBrush(theme::line);
    frame.setPadding(6);
    frame.setTopMargin(8);
    QTextCharFormat letters;
    letters.setFont(font);
    letters.setForeground(theme::ink);

    cursor.removeSelectedText();
    if (QTextList *list = cursor.currentList())
        list->remove(cursor.block());
    // The frame has an empty paragraph on either side.
    cursor.setBlockFormat(flatParagraph());
    QTextFrame *inserted = cursor.insertFrame(frame);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (index > 0)
            cursor.insertBlock();
        cursor.setBlockFormat(lineOfCodeFormat(lines[index], font));
        cursor.setBlockCharFormat(letters);
        cursor.insertText(lines[index], letters);
    }
    cursor.setPosition(inserted->lastPosition() + 1);
    cursor.setBlockFormat(flatParagraph());
}

/// No line ends within "(2, 3)".
void keepCoordinatesWhole(QTextDocument &document)
{
    static const QRegularExpression gap(R"((?<=,) (?=-?\d+\)))");
    for (QTextCursor found = document.find(gap); !found.isNull();
         found = document.find(gap, found)) {
        if (!isLineOfCode(found.block()))
            found.insertText(QChar(QChar::Nbsp), found.charFormat());
    }
}

/// Qt reads a block of code as a paragraph for each line.
void frameCodeBlocks(QTextDocument &document, const QFont &font)
{
    for (QTextBlock block = document.lastBlock(); block.isValid();) {
        if (!isLineOfCode(block)) {
            block = block.previous();
            continue;
        }
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock);
        QStringList lines;
        for (; isLineOfCode(block); block = block.previous()) {
            lines.prepend(block.text().replace('\t', "    "));
            cursor.setPosition(block.position(), QTextCursor::KeepAnchor);
        }
        while (lines.size() > 1 && lines.last().isEmpty())
            lines.removeLast();
        insertCodeFrame(cursor, lines, font);
    }
}

} // namespace

void insertMarkdown(QTextCursor cursor, const QString &markdown, const QFont &font,
                    const std::function<void(QTextImageFormat &)> &picture)
{
    const QFont codeFont = theme::codeFont(font.pixelSize() - 2);
    QTextDocument piece;
    piece.setDefaultFont(font);
    piece.setResourceProvider([](const QUrl &) { return QImage(1, 1, QImage::Format_Mono); });
    // The leading paragraph merges with the cursor's, so that the first real one keeps its format.
    piece.setMarkdown("\u200b\n\n" + withButtonNames(markdown.left(longestStepText)),
                      QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark)
                          | QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = piece.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setTopMargin(block.textList() ? 3 : 8);
        spacing.setBottomMargin(0);
        spacing.setLineHeight(theme::look().easyReading ? 5 : 2,
                              QTextBlockFormat::LineDistanceHeight);
        spacing.setNonBreakableLines(false);
        QTextCursor(block).mergeBlockFormat(spacing);
    }
    forEachFragment(piece, [&](QTextCursor &run, const QTextCharFormat &format) {
        if (format.isImageFormat()) {
            QTextImageFormat image;
            image.setName(format.toImageFormat().name());
            if (picture)
                picture(image);
            run.setCharFormat(image);
        } else if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
            QTextCharFormat code;
            code.setProperty(codeProperty, true);
            code.setFont(codeFont);
            code.setForeground(theme::link);
            run.setCharFormat(code);
        } else if (format.isAnchor() || format.hasProperty(QTextFormat::AnchorHref)) {
            run.setCharFormat({});
        }
    });
    keepCoordinatesWhole(piece);
    frameCodeBlocks(piece, codeFont);
    cursor.insertFragment(QTextDocumentFragment(&piece));
}

QString literalMarkdown(QString text)
{
    static const QRegularExpression sign(R"(([!-/:-@\[-`{-~]))");
    return text.replace(sign, R"(\\1)").replace('\n', "\n\n");
}

QImage loadCoursePicture(const QString &folder, const QString &name, QSize size)
{
    const Result<CoursePicture> file = CoursePicture::read(folder, name);
    QImage picture = file ? file->image(size) : QImage();
    // Given nothing, Qt would look for the file by itself, anywhere.
    if (picture.isNull()) {
        picture = QImage(size.width(), 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    return picture;
}

void forEachFragment(QTextDocument &document,
                     const std::function<void(QTextCursor &, const QTextCharFormat &)> &visit)
{
    QList<QTextLayout::FormatRange> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto it = block.begin(); !it.atEnd(); ++it)
            runs << QTextLayout::FormatRange{it.fragment().position(), it.fragment().length(),
                                             it.fragment().charFormat()};
    }
    QTextCursor cursor(&document);
    for (const auto &run : runs) {
        cursor.setPosition(run.start);
        cursor.setPosition(run.start + run.length, QTextCursor::KeepAnchor);
        visit(cursor, run.format);
    }
}

QTextCursor cursorForFrame(QTextDocument &document)
{
    QTextCursor cursor = document.rootFrame()->lastCursorPosition();
    // A frame is followed by an empty paragraph, which would double the gap to the next one.
    if (cursor.block().text().isEmpty())
        cursor.setBlockFormat(flatParagraph());
    return cursor;
}

} // namespace snake
