#pragma once

#include "teacher/class/seatmodel.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace snake {

/// Paints a seat as a tile that fills a cell of the view's grid.
class SeatDelegate : public QStyledItemDelegate
{
public:
    static constexpr QSize smallest{140, 85};

    SeatDelegate(const SeatModel &model, QListView *view)
        : QStyledItemDelegate(view), m_model(model), m_view(view)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                                 const QModelIndex & /*index*/) const override
    {
        return m_view->gridSize();
    }

private:
    const SeatModel &m_model;
    QListView *m_view;
};

} // namespace snake
