#include "lesson/lessonview.h"

#include "blocks/blockpainter.h"
#include "blocks/blocktext.h"
#include "callfinder.h"
#include "common/markdown.h"
#include "common/theme.h"
#include "editor/highlighter.h"
#include "readblocks.h"

#include <QTextFrame>

namespace snake {
namespace {

constexpr int lessonFontPixels = 16;

/// Pictures grow with the text.
int pictureWidthIn(const QWidget &view)
{
    const int wanted = 340 * std::max(view.font().pixelSize(), lessonFontPixels) / lessonFontPixels;
    return std::clamp(view.width() - 24, 1, wanted);
}

void mergeFormat(QTextDocument *document, int start, int length, const QTextCharFormat &format)
{
    QTextCursor cursor(document);
    cursor.setPosition(start);
    cursor.setPosition(start + length, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(format);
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
    connect(this, &QTextEdit::selectionChanged, this, [this] { setExtraSelections({}); });
    // A course's own links are gone by now, so each is a call's number in the reference.
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (m_board)
            emit callChosen(m_board->calls[link.fragment().toInt()]);
    });
}

void LessonView::offerCalls(const Board &board, std::function<QString()> program)
{
    m_board = &board;
    m_program = std::move(program);
}

void LessonView::showBlocksOf(const std::optional<QString> &program)
{
    m_blocks.reset();
    setAccessibleDescription({});
    if (!program)
        return;
    const auto read = blocks::readProgramBlocks(*program, chosenLabels());
    m_blocks = read ? *read : blocks::BlockTree{.labels = chosenLabels()};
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
    insert(document()->rootFrame()->lastCursorPosition(), markdown);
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
    insert(cursor, markdown);
}

void LessonView::insert(const QTextCursor &cursor, const QString &markdown)
{
    const int start = cursor.position();
    const QTextFrame *parent = cursor.currentFrame();
    QTextCursor edit(document());
    edit.beginEditBlock(); // Lays the text out once, not for each word that is coloured.
    insertMarkdown(cursor, markdown, font());
    if (m_blocks) {
        constexpr qreal boxMargins = 24;
        edit.endEditBlock(); // The document knows its new frames only now.
        drawCodeAsBlocks(*document(), start, *m_blocks, parent->parentFrame() ? boxMargins : 0);
        setAccessibleDescription(spokenText(*document()));
        edit.beginEditBlock();
    }
    forEachFragment(*document(), [&](QTextCursor &run, const QTextCharFormat &format) {
        if (run.selectionStart() >= start && format.hasProperty(codeProperty))
            linkCalls(run.selectedText(), run.selectionStart());
    });
    edit.endEditBlock();
    // The document knows its new frames only now.
    edit.beginEditBlock();
    for (QTextFrame *frame : parent->childFrames()) {
        if (frame->firstPosition() > start && frame->format().hasProperty(codeProperty))
            colourCode(*frame);
    }
    edit.endEditBlock();
    fitPictures();
}

void LessonView::colourCode(QTextFrame &frame)
{
    QTextFrameFormat look = frame.frameFormat();
    look.setBackground(theme::code::background);
    frame.setFrameFormat(look);
    QTextCursor all = frame.firstCursorPosition();
    all.setPosition(frame.lastPosition(), QTextCursor::KeepAnchor);
    const QString code = all.selectedText().replace(QChar::ParagraphSeparator, '\n');
    const QList<Token> tokens = tokenize(code);
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        QTextCharFormat format;
        format.setForeground(tokenColour(code, tokens, index));
        mergeFormat(document(), frame.firstPosition() + tokens[index].start, tokens[index].length,
                    format);
    }
    linkCalls(code, frame.firstPosition());
}

void LessonView::linkCalls(const QString &code, int start)
{
    if (!m_board)
        return;
    for (const CallPlace &place : callsInLesson(code, m_program(), *m_board)) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref(QString("#%1").arg(place.entry - m_board->calls.constData()));
        link.setFontUnderline(true);
        link.setToolTip(place.entry->explanation());
        mergeFormat(document(), start + place.start, place.length, link);
    }
}

bool LessonView::focusNextPrevChild(bool next)
{
    const bool moved = QTextBrowser::focusNextPrevChild(next);
    markReachedCall();
    return moved;
}

void LessonView::focusOutEvent(QFocusEvent *event)
{
    QTextBrowser::focusOutEvent(event);
    setExtraSelections({});
}

/// Qt's own dotted line cannot be seen on a block of code.
void LessonView::markReachedCall()
{
    QTextCharFormat format;
    format.setBackground(theme::sun);
    format.setForeground(theme::night);
    if (hasFocus() && textCursor().hasSelection())
        setExtraSelections({{textCursor(), format}});
    else
        setExtraSelections({});
}

void LessonView::fitPictures()
{
    const int width = pictureWidthIn(*this);
    forEachFragment(*document(), [&](QTextCursor &run, const QTextCharFormat &format) {
        if (!format.isImageFormat() || format.toImageFormat().width() == width)
            return;
        QTextImageFormat picture = format.toImageFormat();
        // Qt would fit it by leaving rows and columns out.
        document()->addResource(QTextDocument::ImageResource, picture.name(),
                                loadResource(QTextDocument::ImageResource, picture.name()));
        picture.setWidth(width);
        run.setCharFormat(picture);
    });
}

QVariant LessonView::loadResource(int /*type*/, const QUrl &name)
{
    return loadCoursePicture(m_folder, name.toString(),
                             QSize(1, 2) * pictureWidthIn(*this) * devicePixelRatio());
}

void LessonView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace snake
