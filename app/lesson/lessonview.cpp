#include "lesson/lessonview.h"

#include "common/markdown.h"
#include "common/theme.h"

#include <QTextFrame>

namespace snake {
namespace {

constexpr int lessonFontPixels = 16;

/// Pictures grow with the text.
int pictureWidthFor(const QFont &font)
{
    return 340 * std::max(font.pixelSize(), lessonFontPixels) / lessonFontPixels;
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
    setFont(theme::readingFont(lessonFontPixels + 2 * steps));
}

void LessonView::startPage(const QString &folder, const QString &title)
{
    m_folder = folder;
    clear();
    QTextCharFormat format;
    format.setFont(theme::headingFont(font().pixelSize() + 8));
    format.setForeground(theme::heading);
    QTextCursor(document()).insertText(title, format);
    moveCursor(QTextCursor::Start);
}

void LessonView::addText(const QString &markdown)
{
    insertMarkdown(document()->rootFrame()->lastCursorPosition(), markdown, font());
    fitPictures();
}

void LessonView::addBox(const QString &heading, const QString &markdown, const QColor &colour)
{
    QTextFrameFormat box;
    box.setBackground(colour);
    box.setPadding(10);
    box.setTopMargin(10);
    QTextCursor cursor = cursorForFrame(*document());
    cursor.insertFrame(box);
    cursor.setBlockFormat({});
    QTextCharFormat format;
    format.setFont(theme::headingFont(font().pixelSize()));
    cursor.insertText(heading, format);
    insertMarkdown(cursor, markdown, font());
    fitPictures();
}

void LessonView::fitPictures()
{
    const int width = std::min(pictureWidthFor(font()), this->width() - 24);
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
    return loadCoursePicture(m_folder, name.toString(),
                             QSize(1, 2) * pictureWidthFor(font()) * devicePixelRatio());
}

void LessonView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace snake
