#include "lessonsession.h"

#include "buttonnames.h"
#include "coursechange.h"
#include "language.h"
#include "puzzlehint.h"
#include "requirementlist.h"

namespace snake {
namespace {

/// More than this, and the puzzle has been laid for the pupil.
constexpr int mostPuzzleHints = 3;

bool hasTryIt(const Course &course, Place place)
{
    return !course.stepText(place, currentLanguage()).all("try").isEmpty();
}

} // namespace

LessonSession::LessonSession(Notebook &notebook, QObject *parent)
    : Workbench(checkedBoard(notebook.course().board), parent), m_notebook(notebook),
      m_code(notebook), m_form(notebook, m_code), m_prediction(notebook, run()),
      m_judge(notebook.course(), reviewer())
{
    followForm(m_form);
    connect(&m_code, &StepCode::changed, this, &LessonSession::noteChange);
    connect(&m_code, &StepCode::settled, this, &LessonSession::followChanges);
    connect(&m_code, &StepCode::replaced, this, &LessonSession::noteReplaced);
    connect(&m_prediction, &Prediction::released, this, &LessonSession::restart);
    connect(&m_judge, &BackgroundJudge::judged, this, &LessonSession::takeJudgement);
}

StepText LessonSession::stepText(const QString &language) const
{
    return course().stepText(place(), language).in(m_form.current());
}

void LessonSession::open(Place place)
{
    openAs(place, course().isExtra(place) ? Mode::Build : m_notebook.mode());
}

void LessonSession::resume()
{
    if (m_notebook.place() == Place() && RequirementList(m_notebook).open())
        openRequirements();
    else
        open(m_notebook.place());
}

void LessonSession::openRequirements()
{
    leave();
    emit requirementsOpened();
    emit ready();
}

void LessonSession::goBack()
{
    open(course().previous(place()).value_or(place()));
}

void LessonSession::goOn()
{
    const std::optional<Place> next = course().next(place());
    const bool celebrates =
        m_stageToCelebrate == place().stage && (!next || next->stage != place().stage);
    if (celebrates)
        m_stageToCelebrate.reset();
    if ((celebrates || !next) && m_notebook.hasFinishedCourse()) {
        leave();
        emit courseFinished();
    } else if (celebrates) {
        leave();
        emit stageFinished(place().stage);
    } else {
        open(next.value_or(m_notebook.firstUnfinished()));
    }
}

void LessonSession::record(int stage, const std::function<void()> &change)
{
    const bool wasFinished = m_notebook.hasFinished(stage);
    change();
    if (!wasFinished && m_notebook.hasFinished(stage))
        m_stageToCelebrate = stage;
}

void LessonSession::leave()
{
    m_isOpen = false;
    m_judge.cancel();
    m_prediction.dismiss();
    run().stop();
}

void LessonSession::setLastStage(std::optional<int> stage)
{
    m_lastStage = stage;
    if (m_isOpen && stage && place().stage > *stage)
        holdBack(*stage);
}

Way LessonSession::follow(const Way &way)
{
    Way changed;
    if (way.form && m_form.isOffered() && way.form != m_notebook.form()) {
        changed.form = way.form;
        m_form.choose(*way.form);
    }
    if (way.mode && way.mode != m_notebook.mode() && !course().isExtra(m_notebook.place())) {
        changed.mode = way.mode;
        if (m_isOpen)
            setMode(*way.mode);
        else
            m_notebook.goTo(m_notebook.place(), *way.mode);
    }
    return changed;
}

void LessonSession::holdBack(int lastStage)
{
    if (!m_isOpen || place().stage > lastStage)
        open({lastStage, int(course().stages[lastStage].steps.size()) - 1});
    emit heldBack(lastStage);
}

void LessonSession::openAs(Place place, Mode mode)
{
    if (m_lastStage && place.stage > *m_lastStage)
        return holdBack(*m_lastStage);
    leave();
    m_isOpen = true;
    forgetProblem();
    m_judgement = {};
    m_puzzleHints = 0;
    if (std::exchange(m_names, m_notebook.names()) != m_names) {
        m_stageToCelebrate.reset();
        emit pupilChanged();
    }
    const bool lostStep = m_notebook.hasLostStep();
    const bool isNewStep = m_notebook.newStepBehind() == place;
    m_form.begin();
    record(place.stage, [&] { m_notebook.goTo(place, mode); });
    openCode(place, mode);
    if (lostStep || isNewStep)
        messages().sayUntilEdit({CodeMessage::Kind::Note,
                                 [lostStep, mode] { return courseChangeNote(lostStep, mode); }});
    const bool isNew = mode == Mode::Watch ? m_code.isOriginal() : !m_notebook.record(place).passed;
    if (!isNew || !m_prediction.ask(place, mode == Mode::Watch))
        restart(); // Before the lesson is laid out, so that it compiles meanwhile.
    emit stepOpened();
}

void LessonSession::openCode(Place place, Mode mode)
{
    if (m_code.open(place, mode))
        forgetReview();
    m_form.reopen();
    m_triedText = m_code.text();
    messages().clear();
    if (mode != Mode::Build)
        return;
    if (m_notebook.leavesOwnCodeBehind(place)) {
        messages().sayUntilEdit({CodeMessage::Kind::Note, [] {
                                     return tr("You start here from the lesson's working program. "
                                               "Your own program is still in the stage where you "
                                               "wrote it.");
                                 }});
    } else if (const Place before{place.stage, place.step - 1};
               place.step > 0 && !course().isExtra(place) && !m_notebook.record(before).passed
               && !m_notebook.record(place).passed && !m_code.isOriginal()) {
        messages().sayUntilEdit(
            {CodeMessage::Kind::Note, [] {
                 //: %1 is the name of the button Reset code.
                 return tr("This step goes on from the one before, which you have not finished. %1 "
                           "gives you the program that it starts from.")
                     .arg(buttonName("reset"));
             }});
    }
    if (course().step(place).demonstrated && !m_notebook.record(place).passed)
        showLessonsVersion();
}

void LessonSession::runCode(bool afterEdit)
{
    if (!m_isOpen)
        return;
    if (!m_code.isPuzzle())
        m_triedText = m_code.text();
    expectRun(afterEdit);
    const bool keepsMoment = afterEdit && !run().isHeld() && !m_prediction.runsOtherCode();
    m_prediction.dismiss();
    const std::optional<QString> program = m_code.program();
    if (!program) {
        run().stop([] { return tr("Your program runs here when you have solved the puzzle."); });
        emit ready();
    } else if (keepsMoment) {
        run().runEdited(*program);
    } else {
        run().run(*program);
    }
}

void LessonSession::noteChange()
{
    noteEdit();
    m_judge.cancel();
    // An edit is what a check follows.
    if (!m_code.isCopy())
        m_judge.warmUp();
    if (m_code.isPuzzle())
        messages().clear();
    else
        messages().noteEdit();
}

void LessonSession::followChanges()
{
    const QString text = m_code.text();
    const bool isOwnText = !m_code.isPuzzle() && text != course().step(place()).program;
    if (isOwnText && run().board().usesMakeCode)
        reviewer().review(text);
    if (std::exchange(m_triedText, text) == text)
        return;
    if (m_code.isPuzzle() && m_code.program())
        check();
    else if (!m_code.isPuzzle() || m_prediction.phase() == Prediction::Phase::None)
        runCode(true);
}

void LessonSession::check()
{
    const std::optional<QString> program = m_code.program();
    if (!program || !m_isOpen || m_code.isCopy())
        return;
    m_prediction.dismiss();
    // The check covers the edit, and a run after it would take the playfield from the replay.
    m_triedText = m_checkedProgram = *program;
    messages().sayUntilEdit(
        {CodeMessage::Kind::Caption, [] { return tr("Playing your program…"); }});
    m_judge.judge(*program, place());
}

void LessonSession::takeJudgement(Judgement judgement)
{
    // The checks of a course that is not strict may let a puzzle's wrong line through.
    if (const int line = m_code.puzzle().lineOfDecoy();
        mode() == Mode::Puzzle && line > 0 && judgement.passed()) {
        judgement.verdict.failedCheck = "puzzle";
        judgement.verdict.failure = Failure{.complaint = Complaint::WrongPiece, .line = line};
    }
    m_judgement = judgement;
    expectRun(false);
    messages().sayUntilEdit(
        judgement.passed() ? praise() : CodeMessages::aboutFailure(judgement, m_checkedProgram));
    if (judgement.passed()) {
        record(place().stage, [&] { m_notebook.markPassed(place(), mode(), m_checkedProgram); });
        emit progressChanged();
    }
    const std::optional<Failure> &failure = judgement.verdict.failure;
    if (!failure)
        restart();
    else if (failure->replay)
        run().replay(m_checkedProgram, *failure->replay);
}

CodeMessage LessonSession::praise() const
{
    const auto text = [&course = course(), place = place(), &form = m_form,
                       canTry = hasTryIt(course(), place()) && course().next(place())] {
        QString works = tr("It works. Well done!");
        if (canTry) {
            //: %1 and %2 are the names of the buttons Try it and Next.
            works = tr("It works! Press %1 to experiment, or %2 when you are ready.")
                        .arg(buttonName("try-it"), buttonName("next"));
        } else if (!course.isExtra(place) && course.next(place)) {
            //: %1 is the name of the Next button.
            works = tr("It works! Press %1 when you are ready.").arg(buttonName("next"));
        }
        const QString unchecked =
            course.stepText(place, currentLanguage()).in(form.current()).unchecked();
        return unchecked.isEmpty() ? works : works + '\n' + unchecked;
    };
    return {CodeMessage::Kind::Success, text};
}

bool LessonSession::hasHintsLeft() const
{
    if (m_code.isPuzzle())
        return m_code.puzzle().unsolvedGap() >= 0;
    return m_notebook.record(place()).hints < stepText(currentLanguage()).all("hint").size();
}

void LessonSession::takeHint()
{
    m_notebook.takeHint(place());
    if (m_code.isPuzzle()) {
        messages().sayUntilEdit(m_form.current() == CodeForm::Blocks
                                    ? puzzleHint(*m_form.puzzle().puzzle(), m_puzzleHints)
                                    : puzzleHint(m_code.puzzle(), m_puzzleHints));
        if (++m_puzzleHints > mostPuzzleHints)
            m_notebook.markShown(place());
    }
    emit progressChanged();
}

bool LessonSession::offersTryIt() const
{
    return hasTryIt(course(), place()) && !m_code.isCopy()
           && (mode() == Mode::Watch || m_notebook.record(place()).passed);
}

void LessonSession::tryIt()
{
    if (!m_isOpen || !offersTryIt())
        return;
    m_judge.cancel();
    m_judgement = {};
    forgetReview();
    m_code.openCopy();
    m_form.reopen();
    messages().clear();
    restart();
    emit stepOpened();
}

void LessonSession::showLessonsVersion()
{
    m_notebook.markShown(place());
    // Two programs in blocks need all the room.
    if (m_form.current() == CodeForm::Blocks)
        messages().clear();
    emit lessonsVersionShown();
}

void LessonSession::noteCopy(const QString &text, bool isOfLessonsVersion)
{
    if (isOfLessonsVersion || mode() == Mode::Watch || m_code.isCopy())
        m_borrowed.lend(text, place());
}

void LessonSession::notePaste(const QString &text)
{
    if (mode() == Mode::Build && !m_code.isCopy())
        m_borrowed.receive(text, place());
}

void LessonSession::bringIn(const QString &code)
{
    notePaste(code);
    m_code.replace(code);
}

bool LessonSession::takeProgram(const QString &code, Place place)
{
    openAs(place, Mode::Build);
    if (this->place() != place)
        return false;
    if (!m_notebook.record(place).passed)
        m_notebook.markShown(place);
    // It may hold the lines of any step of its stage.
    m_borrowed.lend(code, {place.stage, int(course().stages[place.stage].steps.size()) - 1});
    bringIn(code);
    return true;
}

void LessonSession::dropAnsweredPrediction()
{
    if (m_prediction.phase() == Prediction::Phase::Asking
        && m_notebook.record(place()).answers.contains(Question::key(Question::Kind::Prediction)))
        m_prediction.close();
}

bool LessonSession::takeHintFor(Place place)
{
    if (!m_isOpen || this->place() != place || mode() == Mode::Watch || m_code.isCopy())
        openAs(place, m_notebook.mode() == Mode::Puzzle && !course().isExtra(place) ? Mode::Puzzle
                                                                                    : Mode::Build);
    if (this->place() != place)
        return false;
    if (hasHintsLeft())
        takeHint();
    return true;
}

std::optional<Question> LessonSession::question() const
{
    return Question::in(course().stepText(place(), currentLanguage()), Question::Kind::Review);
}

bool LessonSession::answer(const QString &choiceId)
{
    const bool right = choiceId == "right";
    m_notebook.answer(place(), Question::Kind::Review, {choiceId, right});
    return right;
}

Activity LessonSession::activity() const
{
    Activity activity{
        .screen = Activity::Screen::Lesson,
        .at = {course().id, course().stages[place().stage].id, course().step(place()).id},
        .mode = mode(),
        .program = m_isOpen ? m_code.program().value_or(QString()) : QString(),
        .form = m_form.current(),
        .hints = m_notebook.record(place()).hints};
    if (!m_judgement.passed()) {
        activity.failingCheck = m_judgement.failedCheck();
        activity.message = m_judgement.complaint();
    }
    return withRun(activity);
}

} // namespace snake
