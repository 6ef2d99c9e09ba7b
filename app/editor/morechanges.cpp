#include "editor/morechanges.h"

#include "common/widgets.h"
#include "editor/codeview.h"

#include <QCoreApplication>

namespace snake {
namespace {

struct MoreChanges
{
    Q_DECLARE_TR_FUNCTIONS(MoreChanges)
};

/// The nearest first.
QList<int> hiddenLines(const CodeView &view, bool below)
{
    const int edge =
        view.cursorForPosition(
                {0, below ? view.viewport()->height() - view.fontMetrics().height() : 6})
            .blockNumber();
    QList<int> lines = view.addedLines();
    lines.removeIf([&](int line) { return below ? line <= edge : line >= edge; });
    if (!below)
        std::ranges::reverse(lines);
    return lines;
}

} // namespace

void addMoreChangesButtons(CodeView *view)
{
    for (const bool below : {false, true}) {
        auto *button =
            makeButton(below ? "moreBelow" : "moreAbove", below ? "down" : "up", {}, "primary");
        button->setParent(view);
        const auto update = [=] {
            const int count = int(hiddenLines(*view, below).size());
            button->setVisible(count > 0);
            //: On a button that scrolls to new lines of code that are out of sight.
            button->setText(MoreChanges::tr("%n more new line(s)", nullptr, count));
            button->adjustSize();
            const QRect area = view->viewport()->geometry().adjusted(8, 8, -8, -8);
            button->move(area.right() - button->width(),
                         below ? area.bottom() - button->height() : area.top());
        };
        onLanguage(button, update);
        QObject::connect(view, &CodeView::viewChanged, button, update, Qt::QueuedConnection);
        QObject::connect(button, &QPushButton::clicked, view,
                         [=] { view->scrollToLine(hiddenLines(*view, below).value(0)); });
    }
}

} // namespace snake
