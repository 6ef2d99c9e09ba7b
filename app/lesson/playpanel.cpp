#include "lesson/playpanel.h"

#include "board.h"
#include "buttonnames.h"
#include "common/theme.h"
#include "inspect/runcontrols.h"
#include "lesson/outputview.h"
#include "lesson/prediction.h"
#include "playfield/devices.h"
#include "playfield/spokenplayfield.h"
#include "sound/soundbar.h"

#include <QRandomGenerator>

namespace snake {
namespace {

constexpr int longDarkMs = 1500;
constexpr Millis replayLead = 3000;

} // namespace

PlayPanel::PlayPanel(Notebook &notebook, Speaker &speaker)
    : Card(
        "playPanel", "play", [] { return tr("Playfield"); }, 320),
      m_hasLeds(boardCalled(notebook.course().board).hasLeds), m_run(notebook.course().board, this),
      m_playfield(makePlayfield(notebook.course().board)),
      m_prediction(new Prediction(notebook, m_run, m_playfield)),
      m_controls(new RunControls(m_run)), m_sound(new SoundBar(speaker)), m_output(new OutputView),
      m_status(makeLabel({}, "caption")),
      m_beforeCrash(makeButton(
          "beforeCrash", "undo", [] { return buttonName("before-crash"); }, "sunny"))
{
    m_prediction->setParent(this);
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignCenter);
    makeReadable(m_status);
    onLook(this, [this] {
        const int height =
            2
                * QFontMetrics(theme::readingFont(15 + 2 * std::max(theme::look().zoom, 0)))
                      .lineSpacing()
            + 4;
        m_status->setMinimumHeight(height);
        m_beforeCrash->setFixedHeight(height);
    });
    describeToScreenReaders(m_playfield, notebook.course().board);
    auto *variables = makeButton(
        "showVariables", "", [] { return buttonName("variables"); }, "small");
    variables->setCheckable(true);

    header()->addStretch();
    header()->addWidget(variables);
    body()->addWidget(m_playfield, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{
             m_prediction->box(), m_status, m_beforeCrash, m_controls, m_sound, m_output})
        body()->addWidget(widget);
    m_prediction->box()->hide();
    m_output->hide();

    m_darkTimer.setSingleShot(true);
    connect(&m_darkTimer, &QTimer::timeout, this, [this] {
        m_longDark = true;
        updateStatus();
    });
    connect(variables, &QPushButton::toggled, this, &PlayPanel::variablesWanted);
    connect(variables, &QPushButton::toggled, &m_run, &LiveRun::setWatchingVariables);
    connect(m_controls, &RunControls::restartChosen, this, &PlayPanel::restartRequested);
    connect(m_controls, &RunControls::playChosen, this, [this] {
        m_replayEnd.reset();
        m_playfield->setRings({});
        takeKeyboard();
    });
    connect(m_beforeCrash, &QPushButton::clicked, this,
            [this] { m_run.goToTime(m_run.timeline().moveBeforeCrash().value_or(0)); });
    connect(m_prediction, &Prediction::holdingChanged, this, &PlayPanel::updateStatus);
    connect(m_prediction, &Prediction::released, this, &PlayPanel::restartRequested);
    connect(m_playfield, &Playfield::keyChanged, this, [this](const QString &key, bool down) {
        // A child who has paused the game by a stray click must not find its buttons dead.
        if (down && m_run.state() == LiveRun::State::Paused && m_playfield->steersWith(key)
            && !m_prediction->isHolding()) {
            m_replayEnd.reset();
            m_playfield->setRings({});
            m_run.setPaused(false);
        }
        m_run.sendKey(key, down);
    });
    connect(m_playfield, &Playfield::focusChanged, this, &PlayPanel::updateStatus);
    connect(m_playfield, &Playfield::cellClicked, this, [this](game::Cell cell) {
        // The click that gives a running game the keyboard must not stop it.
        if (!m_prediction->isHolding()
            && (m_run.state() != LiveRun::State::Running || !m_playfield->wasFocusedByClick()))
            m_run.goToWriter(cell.y * m_playfield->gridSize().width() + cell.x);
    });
    connectRun();
    onLanguage(this, [this] { updateStatus(); });
}

void PlayPanel::connectRun()
{
    connect(&m_run, &LiveRun::happened, this, &PlayPanel::present);
    connect(&m_run, &LiveRun::frameChanged, this, &PlayPanel::showFrame);
    connect(&m_run, &LiveRun::writerFound, this, &PlayPanel::showWriter);
    connect(&m_run, &LiveRun::momentChanged, this, [this](const Moment &moment) {
        emit lineChanged(moment.line);
        emit variablesChanged(moment.variables);
    });
    connect(&m_run, &LiveRun::moved, this, [this] {
        if (std::exchange(m_writerNote, {}))
            m_playfield->setRings({});
        if (m_run.state() != LiveRun::State::Paused && !m_run.isSlow())
            emit lineChanged(0);
        updateStatus();
    });
    connect(&m_run, &LiveRun::stateChanged, this, [this] {
        if (m_run.state() == LiveRun::State::Paused)
            m_sound->silence();
        updateStatus();
    });
    connect(&m_run, &LiveRun::started, this, [this] {
        m_failed = false;
        m_stopReason = {};
        m_sound->silence();
        m_output->reset();
        if (!m_prediction->isHolding())
            emit problemChanged(std::nullopt);
    });
    connect(&m_run, &LiveRun::rejected, this, [this](const Diagnostic &problem) {
        m_awaitingAnswer = false;
        emit problemChanged(problem);
        emit answered();
    });
}

void PlayPanel::run(const QString &source)
{
    m_prediction->dismiss();
    m_awaitingAnswer = true;
    m_replayEnd.reset();
    m_run.start(source, QRandomGenerator::global()->generate());
}

void PlayPanel::runEdited(const QString &source)
{
    if (m_run.state() != LiveRun::State::Paused) {
        run(source);
        return;
    }
    m_prediction->dismiss();
    m_replayEnd.reset();
    m_run.keepMoment(source);
}

void PlayPanel::replay(const QString &source, const RunPlan &plan)
{
    m_replayEnd = plan.length;
    m_run.replay(source, plan, replayLead);
}

bool PlayPanel::predict(Place place)
{
    return m_prediction->ask(place);
}

void PlayPanel::stop(const Text &reason)
{
    m_stopReason = reason;
    m_prediction->dismiss();
    m_replayEnd.reset();
    m_run.stop();
    m_sound->silence();
    m_output->reset();
    m_playfield->setFrame({});
    emit lineChanged(0);
    emit variablesChanged({});
    updateStatus();
}

void PlayPanel::pause()
{
    if (m_run.state() == LiveRun::State::Running)
        m_run.setPaused(true);
}

Frame PlayPanel::frame() const
{
    return m_playfield->frame();
}

void PlayPanel::takeKeyboard()
{
    m_playfield->setFocus();
}

void PlayPanel::showFrame(const Frame &frame)
{
    if (frame != m_playfield->frame() || m_awaitingAnswer) {
        m_playfield->setFrame(frame);
        m_longDark = false;
        m_darkTimer.stop();
        if (frame.isBlank() && m_hasLeds)
            m_darkTimer.start(longDarkMs);
    }
    if (!frame.rows.isEmpty() && std::exchange(m_awaitingAnswer, false))
        emit answered();
}

void PlayPanel::showWriter(int cell, int line)
{
    const int columns = m_playfield->gridSize().width();
    const bool lit = m_playfield->frame().rows.value(cell / columns).mid(cell % columns, 1) != ".";
    m_playfield->setRings({{cell % columns, cell / columns}});
    m_writerNote = [this, line, lit] {
        if (!m_hasLeds)
            return line == 0 ? tr("No line has painted this cell yet.")
                             : tr("Line %1 painted this cell.").arg(line);
        if (line == 0)
            return tr("No line has switched this LED on yet.");
        return (lit ? tr("Line %1 switched this LED on.") : tr("Line %1 switched this LED off."))
            .arg(line);
    };
    if (line > 0)
        emit lineChanged(line);
    updateStatus();
}

void PlayPanel::present(const QList<Event> &events)
{
    m_output->add(events);
    for (const Event &event : events) {
        if (const auto *tone = event.as<Tone>(); tone && m_run.state() == LiveRun::State::Running) {
            m_sound->play(tone->hertz, tone->ms, m_run.isSlow() ? LiveRun::slowSpeed : 1);
        } else if (const auto *warning = event.as<Warning>()) {
            emit problemChanged(warning->diagnostic);
        } else if (const auto *problem = event.as<Diagnostic>()) {
            m_failed = true;
            m_sound->silence();
            emit problemChanged(*problem);
            if (std::exchange(m_awaitingAnswer, false))
                emit answered();
        }
    }
    updateStatus();
}

QString PlayPanel::status() const
{
    if (m_writerNote)
        return m_writerNote();
    if (m_replayEnd && m_run.state() == LiveRun::State::Running)
        return tr("This is what the check saw…");
    if (m_replayEnd == m_run.now() && m_run.state() != LiveRun::State::Stopped)
        return tr("This is where it went wrong.");
    switch (m_run.state()) {
    case LiveRun::State::Stopped:
        return m_stopReason ? m_stopReason() : QString();
    case LiveRun::State::Paused:
        return m_hasLeds ? tr("Paused. Click an LED to see which line changed it.")
                         : tr("Paused. Click a cell to see which line changed it.");
    case LiveRun::State::Finished:
        if (m_failed)
            return tr("The program stopped. Look under the code to see why.");
        //: %1 is the name of the Restart button.
        return tr("The program has finished. Press %1 to see it again.").arg(buttonName("restart"));
    case LiveRun::State::Running:
        break;
    }
    if (m_longDark)
        return tr("Nothing is lit now. Press %1 to see it again.").arg(buttonName("restart"));
    return m_playfield->hasFocus() ? m_playfield->keyHint()
                                   : tr("Click the playfield to play with the keys.");
}

void PlayPanel::updateStatus()
{
    const bool holding = m_prediction->isHolding();
    const bool offersCrash = !holding && !m_replayEnd && !m_writerNote && !m_failed
                             && m_run.timeline().isAfterCrash(m_run.now());
    m_status->setText(status());
    m_status->setVisible(!holding && !offersCrash && m_prediction->box()->isHidden());
    m_beforeCrash->setVisible(offersCrash);
    m_controls->setVisible(!holding);
}

} // namespace snake
