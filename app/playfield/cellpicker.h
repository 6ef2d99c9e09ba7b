#pragma once

#include "playfield/playfield.h"

namespace snake {

/// Lets a pupil put rings on a playfield's cells, by mouse or keyboard.
class CellPicker : public QObject
{
    Q_OBJECT

public:
    explicit CellPicker(Playfield *playfield);

    /// Starts with no rings.
    void start();
    /// Leaves the rings on show.
    void finish();

    /// The rings, as the rows of a frame.
    [[nodiscard]] QStringList picture() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void toggle(game::Cell cell);
    void present();

    Playfield *m_playfield;
    bool m_picking = false;
    QList<game::Cell> m_picked;
    /// Appears with the first arrow key.
    std::optional<game::Cell> m_cursor;
};

} // namespace snake
