#include "lesson/lessonscreen.h"

#include "common/topbar.h"
#include "lesson/codepanel.h"
#include "lesson/lessonpanel.h"
#include "lesson/playpanel.h"
#include "lesson/stagerail.h"

#include <QSplitter>

namespace snake {

LessonScreen::LessonScreen(Course course, Settings &settings, Speaker &speaker)
    : m_course(std::move(course)), m_rail(new StageRail(m_course)),
      m_lesson(new LessonPanel(m_course)), m_code(new CodePanel),
      m_play(new PlayPanel(m_course.board, speaker))
{
    auto *bar = new TopBar(m_rail, settings);
    auto *panels = new QSplitter;
    panels->setChildrenCollapsible(false);
    panels->setHandleWidth(10);
    panels->setContentsMargins(10, 10, 10, 10);
    panels->addWidget(m_lesson);
    panels->addWidget(m_code);
    panels->addWidget(m_play);
    panels->setSizes({3750, 5800, 3700});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(panels, 1);

    const auto runCode = [this] { m_play->run(m_code->code()); };
    connect(bar, &TopBar::homeChosen, this, &LessonScreen::homeChosen);
    connect(m_rail, &StageRail::stageChosen, this, [this](int stage) { open({stage, 0}); });
    connect(m_lesson, &LessonPanel::placeChosen, this, &LessonScreen::open);
    connect(m_lesson, &LessonPanel::courseFinished, this, &LessonScreen::homeChosen);
    connect(m_code, &CodePanel::edited, this, [this, runCode] {
        if (m_open)
            runCode();
    });
    connect(m_play, &PlayPanel::restartRequested, this, runCode);
    connect(m_play, &PlayPanel::problemChanged, m_code, &CodePanel::showProblem);
    connect(m_play, &PlayPanel::answered, this, &LessonScreen::ready);
}

void LessonScreen::open(Place place)
{
    leave();
    m_place = place;
    m_open = true;
    const Step &step = m_course.step(place);
    const QString code = m_tinkered.value(step.programFile, step.program);
    m_play->run(code); // First, so that it compiles while the panels are filled.
    m_code->open(code, m_course.programBefore(place), step.program);
    m_lesson->setPlace(place);
    m_rail->setCurrent(place.stage);
    m_play->takeKeyboard();
}

void LessonScreen::leave()
{
    if (std::exchange(m_open, false))
        m_tinkered[m_course.step(m_place).programFile] = m_code->code();
    m_play->stop();
}

} // namespace snake
