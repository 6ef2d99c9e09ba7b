#include "lesson/lessonview.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "courseloader.h"

#include <QImageReader>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextTable>

namespace snake {
namespace {

constexpr int lessonFontPixels = 16;
constexpr int widestPicture = 340;

/// Calls `visit` with a cursor that selects each run of equally formatted text.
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

} // namespace

LessonView::LessonView()
{
    setObjectName("lessonText");
    setOpenLinks(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setZoom(0);
    document()->setDocumentMargin(2);
    document()->setIndentWidth(24);
}

void LessonView::setZoom(int steps)
{
    QFont text = font();
    text.setPixelSize(lessonFontPixels + 2 * steps);
    setFont(text);
}

void LessonView::startPage(const QString &folder, const QString &title)
{
    m_folder = folder;
    clear();
    QTextCharFormat format;
    format.setFont(theme::headingFont(font().pixelSize() + 8));
    format.setForeground(theme::forest);
    QTextCursor(document()).insertText(title, format);
    moveCursor(QTextCursor::Start);
}

void LessonView::addText(const QString &markdown)
{
    insertMarkdown(document()->rootFrame()->lastCursorPosition(), markdown);
}

void LessonView::addBox(const QString &heading, const QString &markdown, const QColor &colour)
{
    QTextFrameFormat box;
    box.setBackground(colour);
    box.setPadding(10);
    box.setTopMargin(10);
    QTextCursor cursor = document()->rootFrame()->lastCursorPosition();
    // A frame is followed by an empty paragraph, which would double the gap to the next box.
    if (cursor.block().text().isEmpty()) {
        QTextBlockFormat flat;
        flat.setLineHeight(0, QTextBlockFormat::FixedHeight);
        cursor.setBlockFormat(flat);
    }
    cursor.insertFrame(box);
    cursor.setBlockFormat({});
    QTextCharFormat format;
    format.setFont(theme::headingFont(font().pixelSize()));
    cursor.insertText(heading, format);
    insertMarkdown(cursor, markdown);
}

void LessonView::insertMarkdown(QTextCursor cursor, const QString &markdown)
{
    QTextDocument piece;
    piece.setDefaultFont(font());
    piece.setResourceProvider([](const QUrl &) { return QImage(1, 1, QImage::Format_Mono); });
    // The leading paragraph merges with the cursor's, so that the first real one keeps its format.
    piece.setMarkdown("\u200b\n\n" + withButtonNames(markdown),
                      QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark)
                          | QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = piece.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setTopMargin(block.textList() ? 3 : 8);
        spacing.setBottomMargin(0);
        spacing.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
        QTextCursor(block).mergeBlockFormat(spacing);
    }
    forEachFragment(piece, [this](QTextCursor &run, const QTextCharFormat &format) {
        if (!format.fontFixedPitch() && !format.hasProperty(QTextFormat::FontFamilies))
            return;
        QTextCharFormat code;
        code.setFont(theme::codeFont(font().pixelSize() - 2));
        code.setForeground(theme::blue.darker(125));
        run.setCharFormat(code);
    });
    cursor.insertFragment(QTextDocumentFragment(&piece));
    fitPictures();
}

void LessonView::fitPictures()
{
    const int width = std::min(widestPicture, this->width() - 24);
    forEachFragment(*document(), [&](QTextCursor &run, const QTextCharFormat &format) {
        if (!format.isImageFormat() || format.toImageFormat().width() == width)
            return;
        QTextImageFormat picture = format.toImageFormat();
        picture.setWidth(width);
        run.setCharFormat(picture);
    });
}

QVariant LessonView::loadResource(int /*type*/, const QUrl &name)
{
    QImageReader reader(pathInside(m_folder, name.toString()));
    if (reader.size().isValid())
        reader.setScaledSize(reader.size().scaled(
            QSize(widestPicture, 2 * widestPicture) * devicePixelRatio(), Qt::KeepAspectRatio));
    QImage picture = reader.read();
    // Given nothing, Qt would look for the file by itself, anywhere.
    if (picture.isNull()) {
        picture = QImage(widestPicture, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    return picture;
}

void LessonView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace snake
