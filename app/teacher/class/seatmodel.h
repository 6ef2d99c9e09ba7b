#pragma once

#include "teacher/class/seatwords.h"

#include <QAbstractListModel>

namespace snake {

/// The seats of an overview. Their words are made only for the rows that are looked at.
class SeatModel : public QAbstractListModel
{
public:
    explicit SeatModel(const CourseShelf &shelf) : m_shelf(shelf) {}

    /// The view keeps its place.
    void setSeats(const QList<Seat> &seats);
    [[nodiscard]] const Seat &seat(int row) const { return m_seats[row]; }
    [[nodiscard]] SeatWords words(int row) const { return {m_seats[row], m_shelf}; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_seats.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    const CourseShelf &m_shelf;
    QList<Seat> m_seats;
};

} // namespace snake
