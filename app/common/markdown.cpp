#include "common/markdown.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "coursepicture.h"
#include "textlimits.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

namespace snake {

void insertMarkdown(QTextCursor cursor, const QString &markdown, const QFont &font,
                    const std::function<void(QTextImageFormat &)> &picture)
{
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
            code.setFont(theme::codeFont(font.pixelSize() - 2));
            code.setForeground(theme::link);
            run.setCharFormat(code);
        } else if (format.isAnchor() || format.hasProperty(QTextFormat::AnchorHref)) {
            run.setCharFormat({});
        }
    });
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
    if (cursor.block().text().isEmpty()) {
        QTextBlockFormat flat;
        flat.setLineHeight(0, QTextBlockFormat::FixedHeight);
        cursor.setBlockFormat(flat);
    }
    return cursor;
}

} // namespace snake
