#pragma once

#include "teacher/class/seatmodel.h"

#include <QListView>

namespace snake {

/// The tiles, as large as lets them all be seen. It scrolls only when the smallest do not fit.
class SeatGrid : public QListView
{
    Q_OBJECT

public:
    explicit SeatGrid(const CourseShelf &shelf);

    void setSeats(const QList<Seat> &seats);

signals:
    /// By one click, or Enter.
    void opened(const snake::Seat &seat);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitTiles();

    SeatModel m_model;
};

} // namespace snake
