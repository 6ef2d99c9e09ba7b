#pragma once

#include <QTextDocument>
#include <QTextFormat>

namespace snake {

/// Set this to true in the format of a block or a table that must not end a page.
constexpr int keepWithNext = QTextFormat::UserProperty;

/// A part of a document, of its full width.
struct Strip
{
    double top = 0;
    double bottom = 0;

    [[nodiscard]] double height() const { return bottom - top; }
};

/// The part of a long document that goes on one page.
struct PageCut
{
    /// The header rows of a table that goes on from the page before; otherwise empty.
    Strip header;
    Strip body;
};

/// Cuts a document that is laid out as one long page. A paragraph, a frame or a table's row stays
/// whole if it fits on a page, a heading (`headingLevel`) stays with what follows it, and
/// `PageBreak_AlwaysBefore` starts a page. There is at least one.
[[nodiscard]] QList<PageCut> cutIntoPages(const QTextDocument &document, double height);

} // namespace snake
