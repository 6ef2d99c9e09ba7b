#pragma once

#include "change.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>

// A step's change is kept on the document's lines, so that it moves with them as the pupil types.
// Removed lines are only painted, in a gap under a line: the text stays exactly the code that runs.

namespace snake {

/// What is noted on one line of code.
struct ChangeMark : QTextBlockUserData
{
    bool added = false;
    QStringList removedBelow;
    bool breakpoint = false;

    [[nodiscard]] static ChangeMark &on(QTextBlock block);

    /// Never null.
    [[nodiscard]] static const ChangeMark *of(const QTextBlock &block);
};

/// Makes room for the removed lines.
class ChangeLayout : public QPlainTextDocumentLayout
{
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    void mark(const Change &change);
    [[nodiscard]] QRectF blockBoundingRect(const QTextBlock &block) const override;
    [[nodiscard]] qreal lineHeight() const;
};

} // namespace snake
