#include "common/fittingscroll.h"

#include <QEvent>
#include <QLayout>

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
    return {minimumSizeHint().width(), widget()->hasHeightForWidth()
                                           ? widget()->heightForWidth(width())
                                           : widget()->sizeHint().height()};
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
