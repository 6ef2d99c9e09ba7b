#include "lesson/lessonscreen.h"

#include "common/lookdialog.h"
#include "common/theme.h"
#include "common/topbar.h"
#include "inspect/variablesview.h"
#include "lesson/codepanel.h"
#include "lesson/lessonpanel.h"
#include "lesson/playpanel.h"
#include "lesson/requirementspage.h"
#include "lesson/stagerail.h"

namespace snake {

namespace {

const QList<int> usualPanelWidths{3750, 5800, 3700};
const QList<int> twoLanguagePanelWidths{5400, 4600, 3250};

} // namespace

LessonScreen::LessonScreen(Notebook &notebook, Settings &settings, Speaker &speaker)
    : m_notebook(notebook), m_settings(settings), m_referee(notebook.course()),
      m_rail(new StageRail(notebook.course())), m_bar(new TopBar(m_rail, settings)),
      m_lesson(new LessonPanel(notebook)), m_code(new CodePanel(notebook)),
      m_play(new PlayPanel(notebook, speaker))
{
    m_panels->setChildrenCollapsible(false);
    m_panels->setHandleWidth(10);
    m_panels->setContentsMargins(10, 10, 10, 10);
    m_panels->addWidget(m_lesson);
    m_panels->addWidget(m_code);
    m_panels->addWidget(m_play);
    m_panels->setSizes(usualPanelWidths);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(m_panels);
    onLook(this, [this] { followLook(); });

    connect(m_bar, &TopBar::homeChosen, this, &LessonScreen::homeChosen);
    connect(m_rail, &StageRail::stageChosen, this, [this](int stage) { open({stage, 0}); });
    connect(m_lesson, &LessonPanel::placeChosen, this, &LessonScreen::open);
    connect(m_lesson, &LessonPanel::courseFinished, this, &LessonScreen::homeChosen);
    connect(m_lesson, &LessonPanel::requirementsChosen, this, &LessonScreen::openRequirements);
    connect(m_code, &CodePanel::modeChosen, this, [this](Mode mode) { openAs(m_place, mode); });
    connect(m_code, &CodePanel::changed, &m_referee, &BackgroundReferee::cancel);
    connect(m_code, &CodePanel::edited, this,
            [this] { m_mode == Mode::Puzzle && m_code->program() ? check() : runCode(true); });
    connect(m_code, &CodePanel::checkChosen, this, &LessonScreen::check);
    connect(m_code, &CodePanel::hintChosen, m_lesson, &LessonPanel::refresh);
    connect(m_code, &CodePanel::zoomChosen, this, [this](int steps) {
        Look look = m_settings.look();
        look.zoom += steps;
        chooseLook(look, m_settings);
    });
    connect(&m_referee, &BackgroundReferee::judged, this, &LessonScreen::takeVerdict);
    connect(m_play, &PlayPanel::restartRequested, this, [this] { runCode(false); });
    connect(m_play, &PlayPanel::problemChanged, this,
            [this](const std::optional<Diagnostic> &problem) {
                m_code->showProblem(problem, m_ranAfterTyping);
                m_problem = problem && !problem->isWarning() ? problem : std::nullopt;
            });
    connect(m_code, &CodePanel::breakpointsChanged, this,
            [this] { m_play->setBreakpoints(m_code->breakpoints()); });
    connect(m_play, &PlayPanel::lineChanged, m_code, &CodePanel::showRunningLine);
    connect(m_play, &PlayPanel::variablesChanged, m_code->variables(), &VariablesView::present);
    connect(m_play, &PlayPanel::variablesWanted, m_code->variables(), &QWidget::setVisible);
    connect(m_play, &PlayPanel::answered, this, &LessonScreen::ready);
}

void LessonScreen::open(Place place)
{
    openAs(place, m_notebook.course().isExtra(place) ? Mode::Build : m_notebook.mode());
}

void LessonScreen::resume()
{
    if (m_notebook.place() == Place() && RequirementList(m_notebook).open())
        openRequirements();
    else
        open(m_notebook.place());
}

void LessonScreen::openRequirements()
{
    leave();
    if (!m_requirements) {
        m_requirements = new RequirementsPage(m_notebook);
        m_pages->addWidget(m_requirements);
        connect(m_requirements, &RequirementsPage::closed, this,
                [this] { open(m_notebook.place()); });
    }
    m_rail->setCurrent(m_notebook.place().stage);
    m_pages->setCurrentWidget(m_requirements);
    m_requirements->open();
    emit ready();
}

void LessonScreen::openAs(Place place, Mode mode)
{
    if (m_lastStage && place.stage > *m_lastStage) {
        const int steps = int(m_notebook.course().stages[*m_lastStage].steps.size());
        if (!m_open || m_place.stage > *m_lastStage)
            open({*m_lastStage, steps - 1});
        m_rail->setCurrent(m_place.stage);
        emit heldBack(*m_lastStage);
        return;
    }
    leave();
    m_problem.reset();
    m_verdict = {};
    m_pages->setCurrentIndex(0);
    m_place = place;
    m_mode = mode;
    m_open = true;
    m_notebook.goTo(place, mode);
    m_code->open(place, mode);
    m_play->setBreakpoints(m_code->breakpoints());
    if (mode == Mode::Watch && m_code->program() == m_notebook.original(place, mode)
        && m_play->predict(place))
        QMetaObject::invokeMethod(this, &LessonScreen::ready, Qt::QueuedConnection);
    else
        runCode(false); // Before the lesson is laid out, so that it compiles meanwhile.
    m_lesson->open(place, mode);
    m_rail->setCurrent(place.stage);
    if (mode == Mode::Watch)
        m_play->takeKeyboard();
    else
        m_code->takeKeyboard();
}

void LessonScreen::leave()
{
    m_open = false;
    m_referee.cancel();
    m_play->stop();
}

void LessonScreen::pause()
{
    m_play->pause();
}

void LessonScreen::setLastStage(std::optional<int> stage)
{
    m_lastStage = stage;
    if (m_open && stage && m_place.stage > *stage)
        open(m_place);
}

void LessonScreen::addToBar(QWidget *widget)
{
    m_bar->add(widget);
}

Activity LessonScreen::activity() const
{
    const Course &course = m_notebook.course();
    const Frame frame = m_play->frame();
    return {Activity::Screen::Lesson,
            {course.id, course.stages[m_place.stage].id, course.step(m_place).id},
            m_mode,
            {frame.rows, {}, frame.colours},
            m_verdict.failure ? m_verdict.failedCheck : QString(),
            m_problem ? m_problem->id() : QString(),
            m_problem           ? m_problem->fullMessage()
            : m_verdict.failure ? m_verdict.failure->message()
                                : QString(),
            m_open ? m_code->program().value_or(QString()) : QString()};
}

void LessonScreen::runCode(bool afterTyping)
{
    m_ranAfterTyping = afterTyping;
    if (const std::optional<QString> program = m_code->program(); program && m_open) {
        m_play->setBreakpoints(m_code->breakpoints());
        afterTyping ? m_play->runEdited(*program) : m_play->run(*program);
    } else if (m_open) {
        m_play->stop([] { return tr("Your program runs here when you have solved the puzzle."); });
        emit ready();
    }
}

void LessonScreen::check()
{
    if (const std::optional<QString> program = m_code->program(); program && m_open) {
        m_checkedProgram = *program;
        m_code->showChecking();
        m_referee.judge(*program, m_place);
    }
}

void LessonScreen::takeVerdict(const Verdict &verdict)
{
    m_verdict = verdict;
    m_code->showVerdict(verdict);
    m_ranAfterTyping = false;
    if (!verdict.failure) {
        m_notebook.markPassed(m_place, m_mode, m_checkedProgram);
        m_lesson->refresh();
        m_play->run(m_checkedProgram);
    } else if (verdict.failure->replay) {
        m_play->replay(m_checkedProgram, *verdict.failure->replay);
    }
}

/// Getting a parent applies the style sheet anew, which takes back the code's font.
void LessonScreen::showEvent(QShowEvent * /*event*/)
{
    followLook();
}

void LessonScreen::followLook()
{
    m_code->setZoom(theme::look().zoom);
    const bool two = !theme::look().secondLanguage.isEmpty();
    if (std::exchange(m_hasTwoLanguages, two) != two)
        m_panels->setSizes(two ? twoLanguagePanelWidths : usualPanelWidths);
}

} // namespace snake
