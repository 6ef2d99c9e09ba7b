#pragma once

#include "demonstration.h"

#include <QLabel>
#include <QTimer>

namespace snake {

class Playfield;

/// A stage's goal in words, beside a small live demonstration of it. Still while it is hidden.
class GoalView : public QWidget
{
    Q_OBJECT

public:
    explicit GoalView(const game::RuleSet &set);

    void setStage(game::Milestone stage, const QString &goal);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void present();

    const game::RuleSet &m_set;
    game::Demonstration m_demonstration;
    Playfield *m_playfield;
    QLabel *m_note;
    QLabel *m_goal;
    QTimer m_timer;
};

} // namespace snake
