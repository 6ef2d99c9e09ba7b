#include "teacher/class/seatgrid.h"

#include "common/widgets.h"
#include "teacher/class/seatdelegate.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace snake {

SeatGrid::SeatGrid(const CourseShelf &shelf) : m_model(shelf)
{
    setObjectName("seats");
    setModel(&m_model);
    setItemDelegate(new SeatDelegate(m_model, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    onLanguage(this, [this] { setAccessibleName(tr("The class at a glance")); });
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex &index) { emit opened(m_model.seat(index.row())); });
}

void SeatGrid::setSeats(const QList<Seat> &seats)
{
    m_model.setSeats(seats);
    fitTiles();
}

void SeatGrid::fitTiles()
{
    constexpr QSize largest(260, 124);
    // QListView keeps room for a scroll bar whether or not there is one.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    const int most = std::max(1, room / SeatDelegate::smallest.width());
    const auto heightWith = [this](int columns) {
        return height() / std::max(1, (m_model.rowCount() + columns - 1) / columns);
    };
    int columns = std::min(most, room / largest.width() + 1);
    while (columns < most && heightWith(columns) < SeatDelegate::smallest.height())
        ++columns;
    const QSize tile(room / columns, std::clamp(heightWith(columns),
                                                SeatDelegate::smallest.height(), largest.height()));
    if (tile != gridSize())
        setGridSize(tile);
}

void SeatGrid::resizeEvent(QResizeEvent *event)
{
    fitTiles();
    QListView::resizeEvent(event);
}

void SeatGrid::keyPressEvent(QKeyEvent *event)
{
    const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (opens && currentIndex().isValid())
        emit opened(m_model.seat(currentIndex().row()));
    else
        QListView::keyPressEvent(event);
}

} // namespace snake
