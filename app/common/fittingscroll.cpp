#include "common/fittingscroll.h"

#include <QEvent>
#include <QLayout>
#include <QScrollBar>

namespace snake {

FittingScroll::FittingScroll(QLayout *content)
{
    setWidget(new QWidget);
    content->setContentsMargins({});
    widget()->setLayout(content);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QSize FittingScroll::sizeHint() const
{
    // At the width beside a scroll bar: with less height, a bar that once showed would stay.
    const int narrower = width() - verticalScrollBar()->sizeHint().width();
    return {minimumSizeHint().width(),
            std::max(widget()->heightForWidth(narrower), widget()->minimumSizeHint().height())};
}

QSize FittingScroll::minimumSizeHint() const
{
    return {80, 40};
}

bool FittingScroll::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace snake
