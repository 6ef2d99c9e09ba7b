#include "playfield/cellpicker.h"

#include <QKeyEvent>

namespace snake {

CellPicker::CellPicker(Playfield *playfield) : QObject(playfield), m_playfield(playfield)
{
    playfield->installEventFilter(this);
    connect(playfield, &Playfield::cellClicked, this, &CellPicker::toggle);
}

void CellPicker::start()
{
    m_picking = true;
    m_picked.clear();
    present();
}

void CellPicker::finish()
{
    m_picking = false;
    m_cursor.reset();
    present();
}

QStringList CellPicker::picture() const
{
    QStringList rows(m_playfield->gridSize().height(),
                     QString(m_playfield->gridSize().width(), '.'));
    for (const game::Cell cell : m_picked)
        rows[cell.y][cell.x] = '#';
    return rows;
}

void CellPicker::toggle(game::Cell cell)
{
    if (!m_picking)
        return;
    if (!m_picked.removeOne(cell))
        m_picked << cell;
    present();
}

void CellPicker::present()
{
    m_playfield->setRings(m_picked, m_cursor);
}

bool CellPicker::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!m_picking || event->type() != QEvent::KeyPress)
        return false;
    const QList<int> arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Space && !arrows.contains(key))
        return false;

    const QRect grid({}, m_playfield->gridSize());
    const game::Cell from = m_cursor.value_or(game::Cell{grid.width() / 2, grid.height() / 2});
    const game::Cell to =
        key == Qt::Key_Space ? from : moved(from, game::Direction(arrows.indexOf(key)));
    m_cursor = grid.contains(to.x, to.y) ? to : from;
    if (key == Qt::Key_Space)
        toggle(from);
    present();
    return true;
}

} // namespace snake
