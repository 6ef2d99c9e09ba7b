#include "editor/changemarks.h"

#include <QFontMetricsF>

#include <cmath>

namespace snake {
namespace {

/// More than this would be a wall of red, and a line taller than the window cannot be scrolled.
constexpr qsizetype mostRemovedLines = 8;

} // namespace

ChangeMark &ChangeMark::on(QTextBlock block)
{
    if (!block.userData())
        block.setUserData(new ChangeMark);
    return *static_cast<ChangeMark *>(block.userData());
}

const ChangeMark *ChangeMark::of(const QTextBlock &block)
{
    static const ChangeMark none;
    return block.userData() ? static_cast<const ChangeMark *>(block.userData()) : &none;
}

void ChangeLayout::mark(const Change &change)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        block.setUserData(nullptr);
    for (const int line : change.added)
        ChangeMark::on(document()->findBlockByNumber(line)).added = true;
    // There is no gap above the first line, so what stood there is shown under it.
    for (const auto &[line, removed] : change.removed.asKeyValueRange())
        ChangeMark::on(document()->findBlockByNumber(std::max(line - 1, 0))).removedBelow +=
            removed.mid(0, mostRemovedLines);
    emit documentSizeChanged(documentSize());
    requestUpdate();
}

QRectF ChangeLayout::blockBoundingRect(const QTextBlock &block) const
{
    const qreal gap = ChangeMark::of(block)->removedBelow.size() * lineHeight();
    return QPlainTextDocumentLayout::blockBoundingRect(block).adjusted(0, 0, 0, gap);
}

qreal ChangeLayout::lineHeight() const
{
    return std::ceil(QFontMetricsF(document()->defaultFont()).lineSpacing());
}

} // namespace snake
