#include "lesson/lessonpanel.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "language.h"
#include "lesson/goalview.h"
#include "lesson/lessonview.h"
#include "ownrules.h"

#include <QShortcut>

namespace snake {

LessonPanel::LessonPanel(const Course &course)
    : Card("lessonPanel", "book", [] { return tr("Lesson"); }), m_course(course),
      m_goal(new GoalView(*ruleSetCalled(course.rules))), m_view(new LessonView),
      m_back(makeButton("back", "left", [] { return buttonName("back"); })),
      m_next(makeButton("next", "right", {}, "primary"))
{
    header()->addStretch();
    for (const Place place : course.places()) {
        if (place.step < m_stepButtons.size())
            continue;
        auto *button = makeButton(QString("step%1").arg(place.step + 1), "", {}, "step");
        button->setText(QString::number(place.step + 1));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, place] {
            emit placeChosen({m_place.stage, place.step});
        });
        header()->addWidget(button);
        m_stepButtons << button;
    }

    m_next->setLayoutDirection(Qt::RightToLeft); // Puts the arrow after the word.
    auto *row = new QHBoxLayout;
    row->addWidget(m_back, 2);
    row->addWidget(m_next, 3);
    body()->addWidget(m_goal);
    body()->addWidget(m_view, 1);
    body()->addLayout(row);

    connect(m_back, &QPushButton::clicked, this,
            [this] { emit placeChosen(m_course.previous(m_place).value_or(m_place)); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (const auto next = m_course.next(m_place))
            emit placeChosen(*next);
        else
            emit courseFinished();
    });
    new QShortcut(Qt::ALT | Qt::Key_Left, this, m_back, &QPushButton::click);
    new QShortcut(Qt::ALT | Qt::Key_Right, this, m_next, &QPushButton::click);
    onLanguage(this, [this] { setPlace(m_place); });
}

void LessonPanel::setPlace(Place place)
{
    m_place = place;
    m_back->setEnabled(m_course.previous(place).has_value());
    //: On the Next button at the last step of the course.
    m_next->setText(m_course.next(place) ? buttonName("next") : tr("Finish"));
    updateStepButtons();
    updateText();
}

void LessonPanel::updateStepButtons()
{
    const Stage &stage = m_course.stages[m_place.stage];
    const LessonText text = stage.texts.in(currentLanguage());
    for (int step = 0; step < m_stepButtons.size(); ++step) {
        QPushButton *button = m_stepButtons[step];
        button->setVisible(step < stage.steps.size());
        button->setChecked(step == m_place.step);
        //: %1 is the step's number, %2 its title.
        button->setAccessibleName(
            tr("Step %1: %2").arg(step + 1).arg(text.step(stage.steps.value(step).id).title));
        button->setToolTip("<p>" + button->accessibleName().toHtmlEscaped());
    }
}

void LessonPanel::updateText()
{
    const Stage &stage = m_course.stages[m_place.stage];
    const LessonText text = stage.texts.in(currentLanguage());
    const StepText step = text.step(m_course.step(m_place).id);
    m_view->setAccessibleName(tr("Lesson"));
    m_view->startPage(stage.folder, step.title);
    m_goal->setVisible(m_place.step == 0);
    m_goal->setStage(game::Stage(stageIds().indexOf(stage.id)), text.introduction);
    m_view->addText(step.markdown);
    for (const QString &markdown : step.all("try"))
        m_view->addBox(tr("Try it"), markdown, theme::cream);
    for (const QString &markdown : step.all("device"))
        m_view->addBox(tr("On the real thing"), markdown, theme::sky);
}

} // namespace snake
