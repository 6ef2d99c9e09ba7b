#include "lesson/stepbuttons.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "language.h"

#include <QBoxLayout>
#include <QMenu>

namespace snake {

StepButtons::StepButtons(const Notebook &notebook)
    : m_notebook(notebook), m_extras(makeButton("extras", "star", {}, "step"))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const Place place : notebook.course().places()) {
        if (place.step < m_buttons.size())
            continue;
        auto *button = makeButton(QString("step%1").arg(place.step + 1), "", {}, "step");
        button->setText(QString::number(place.step + 1));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, place] {
            emit placeChosen({m_place.stage, place.step});
        });
        layout->addWidget(button);
        m_buttons << button;
    }
    layout->addWidget(m_extras);
    m_extras->setIconSize({16, 16});
    m_extras->setCheckable(true);
    m_extras->setMenu(new QMenu(m_extras));
    onLanguage(m_extras, [this] {
        m_extras->setAccessibleName(tr("More to do"));
        m_extras->setToolTip(tr("More to do"));
    });
    connect(m_extras->menu(), &QMenu::aboutToShow, this, &StepButtons::fillExtrasMenu);
}

void StepButtons::setPlace(Place place)
{
    m_place = place;
    const Course &course = m_notebook.course();
    const Stage &stage = course.stages[place.stage];
    for (int step = 0; step < m_buttons.size(); ++step) {
        QPushButton *button = m_buttons[step];
        button->setVisible(step < stage.steps.size());
        button->setChecked(step == place.step);
        if (step >= stage.steps.size())
            continue;
        const bool passed = m_notebook.record({place.stage, step}).passed.has_value();
        setRole(button, passed ? "passedStep" : "step");
        //: %1 is the step's number, %2 its title.
        button->setAccessibleName(
            tr("Step %1: %2")
                .arg(step + 1)
                .arg(course.stepText({place.stage, step}, currentLanguage()).title)
            + (passed ? " ✓" : ""));
        button->setToolTip("<p>" + button->accessibleName().toHtmlEscaped());
    }
    m_extras->setVisible(!stage.extras.isEmpty());
    m_extras->setChecked(course.isExtra(place));
}

void StepButtons::fillExtrasMenu()
{
    const Course &course = m_notebook.course();
    m_extras->menu()->clear();
    for (const Place place : course.extraPlaces()) {
        if (place.stage != m_place.stage)
            continue;
        const StepKind kind = course.step(place).kind;
        const QString label = kind == StepKind::Bug         ? tr("Find the bug: %1")
                              : kind == StepKind::Challenge ? tr("Challenge: %1")
                                                            : tr("Extra task: %1");
        m_extras->menu()->addAction(
            m_notebook.record(place).passed ? theme::icon("tick", theme::green)
                                            : theme::icon("star"),
            label.arg(literalLabel(course.stepText(place, currentLanguage()).title)), this,
            [this, place] { emit placeChosen(place); });
    }
}

} // namespace snake
