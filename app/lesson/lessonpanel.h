#pragma once

#include "common/card.h"
#include "course.h"

namespace snake {

class GoalView;
class LessonView;

/// The left-hand panel: a step's text, and the ways to other steps.
class LessonPanel : public Card
{
    Q_OBJECT

public:
    explicit LessonPanel(const Course &course);

    void setPlace(Place place);

signals:
    void placeChosen(snake::Place place);
    /// Next was pressed on the last step.
    void courseFinished();

private:
    void updateStepButtons();
    void updateText();

    const Course &m_course;
    Place m_place;
    GoalView *m_goal;
    LessonView *m_view;
    QList<QPushButton *> m_stepButtons;
    QPushButton *m_back;
    QPushButton *m_next;
};

} // namespace snake
