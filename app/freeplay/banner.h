#pragma once

#include "match.h"

#include <QLabel>
#include <QPushButton>

namespace snake {

/// The card over the playfield: ready, the countdown, paused, and how the game ended.
class Banner : public QWidget
{
    Q_OBJECT

public:
    /// Stays in the middle of its parent.
    explicit Banner(QWidget *parent);

    void present(const Match &match, bool isRecord);

signals:
    /// Play, go on, or play again.
    void playChosen();
    void replayChosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] static QString ending(const game::Game &game);
    void centre();

    QLabel *m_title;
    QLabel *m_detail;
    QPushButton *m_play;
    QPushButton *m_replay;
    /// Away from the middle, so that it hides neither the start nor the crash.
    bool m_atTop = false;
};

} // namespace snake
