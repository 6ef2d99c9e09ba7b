#include "teacher/class/seatmodel.h"

#include <QTextDocument>

namespace snake {

void SeatModel::setSeats(const QList<Seat> &seats)
{
    const int before = rowCount();
    const int after = int(seats.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_seats = seats;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0), index(after - 1));
}

QVariant SeatModel::data(const QModelIndex &index, int role) const
{
    // A view also asks about no row at all, as for Ctrl+C when none is current.
    if (!hasIndex(index.row(), index.column()))
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return words(index.row()).names;
    case Qt::AccessibleTextRole:
        return words(index.row()).all();
    case Qt::ToolTipRole: // A tool tip takes markup, which a name must not become.
        return Qt::convertFromPlainText(words(index.row()).all(), Qt::WhiteSpaceNormal);
    default:
        return {};
    }
}

} // namespace snake
