#pragma once

#include "common/card.h"
#include "notebook.h"

namespace snake {

class GoalView;
class LessonView;
class QuestionBox;
class ReadAloudBar;
class StepButtons;

/// The left-hand panel: a step's text, and the ways to other steps.
class LessonPanel : public Card
{
    Q_OBJECT

public:
    explicit LessonPanel(Notebook &notebook);

    void open(Place place, Mode mode);
    /// After a hint has been taken, or the step has passed.
    void refresh();
signals:
    void placeChosen(snake::Place place);
    /// Next was pressed on the last step.
    void courseFinished();
    void requirementsChosen();

protected:
    void fitToWidth(int available) override;

private:
    void addQuestion();
    [[nodiscard]] std::optional<Question> question() const;
    void updateText();
    void write(LessonView &view, const QString &language) const;

    Notebook &m_notebook;
    const Course &m_course;
    Place m_place;
    Mode m_mode = Mode::Watch;
    StepButtons *m_steps;
    GoalView *m_goal;
    LessonView *m_view;
    LessonView *m_secondView;
    QBoxLayout *m_views = new QHBoxLayout;
    ReadAloudBar *m_readAloud;
    QPushButton *m_back;
    QPushButton *m_next;
    QPushButton *m_requirements;
    QPushButton *m_ask = nullptr;
    QuestionBox *m_question = nullptr;
};

} // namespace snake
