#include "lesson/prediction.h"

#include "language.h"
#include "playfield/cellpicker.h"
#include "pressplan.h"

#include <QRegularExpression>

namespace snake {

Prediction::Prediction(Notebook &notebook, LiveRun &run, Playfield *playfield)
    : m_notebook(notebook), m_run(run), m_playfield(playfield), m_picker(new CellPicker(playfield)),
      m_box(new QuestionBox("prediction", [] { return tr("What do you think?"); }))
{
    connect(m_box, &QuestionBox::answered, this, &Prediction::takeAnswer);
    connect(m_box, &QuestionBox::closed, this, [this] {
        const bool wasHolding = m_holding;
        dismiss();
        if (wasHolding)
            emit released();
    });
    connect(&run, &LiveRun::momentChanged, this, &Prediction::judgePicture);
}

bool Prediction::ask(Place place)
{
    const auto find = [this, place] {
        return Question::in(m_notebook.course().stepText(place, currentLanguage()),
                            Question::Kind::Prediction);
    };
    const std::optional<Question> question = find();
    if (!question
        || m_notebook.record(place).answers.contains(Question::key(Question::Kind::Prediction)))
        return false;
    m_place = place;
    m_box->ask([find] { return find().value_or(Question()); });
    if (question->choices.isEmpty())
        m_picker->start();
    setHolding(true);
    return true;
}

void Prediction::dismiss()
{
    m_awaitsPicture = false;
    m_picker->finish();
    m_playfield->setRings({});
    m_box->hide();
    setHolding(false);
}

void Prediction::takeAnswer(const QString &choice)
{
    if (!choice.isEmpty()) {
        m_notebook.answer(m_place, Question::Kind::Prediction, {choice, choice == "right"});
        setHolding(false);
        emit released();
        m_box->showResult(choice == "right");
        m_box->show();
        return;
    }
    const Step &step = m_notebook.course().step(m_place);
    m_picker->finish();
    m_box->showWaiting();
    m_awaitsPicture = true;
    m_run.replay(step.program, predictionPlan(step), step.predictAt);
}

void Prediction::judgePicture(const Moment &moment)
{
    if (!m_awaitsPicture || m_run.state() != LiveRun::State::Paused)
        return;
    m_awaitsPicture = false;
    setHolding(false);
    // A breakpoint can stop the run short of the answer.
    if (moment.time < m_notebook.course().step(m_place).predictAt || moment.held) {
        dismiss();
        return;
    }
    const QString guess = m_picker->picture().join('/');
    const bool right =
        guess == moment.frame.rows.join('/').replace(QRegularExpression("[^./]"), "#");
    m_notebook.answer(m_place, Question::Kind::Prediction, {guess, right});
    m_box->showResult(right);
}

void Prediction::setHolding(bool holding)
{
    if (std::exchange(m_holding, holding) != holding)
        emit holdingChanged();
}

} // namespace snake
