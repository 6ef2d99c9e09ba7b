#include "teacher/present/programshow.h"

#include "editor/codeeditor.h"
#include "editor/morechanges.h"
#include "lesson/messagestrip.h"
#include "lesson/outputview.h"
#include "playfield/cellpicker.h"
#include "playfield/devices.h"
#include "pressplan.h"
#include "sound/soundbar.h"

#include <QRandomGenerator>

namespace snake {
namespace {

constexpr int presenterPauseMs = 400;

} // namespace

ProgramShow::ProgramShow(const QString &board, Speaker &speaker)
    : m_board(board), m_run(board, this), m_editor(new CodeEditor(board)),
      m_message(new MessageStrip(m_editor)), m_playfield(makePlayfield(board)),
      m_picker(new CellPicker(m_playfield)), m_sound(new SoundBar(speaker)),
      m_output(new OutputView)
{
    m_editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    addMoreChangesButtons(m_editor);
    onLanguage(this, [this] { m_editor->setAccessibleName(tr("Code")); });

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_editor, 0, 0, 3, 1);
    layout->addWidget(m_playfield, 0, 1);
    layout->addWidget(m_output, 1, 1);
    layout->addWidget(m_sound, 2, 1);
    layout->addWidget(m_message, 3, 0, 1, 2);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 1);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(presenterPauseMs);
    connect(m_editor->document(), &QTextDocument::contentsChanged, this, [this] {
        if (!m_held && m_editor->document()->isModified())
            m_typingPause.start();
    });
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        run();
        m_ranAfterTyping = true;
    });
    connect(m_playfield, &Playfield::keyChanged, this, [this](const QString &key, bool down) {
        if (down && m_run.state() == LiveRun::State::Paused && m_playfield->steersWith(key)) {
            m_playfield->setRings({});
            m_run.setPaused(false);
        }
        m_run.sendKey(key, down);
    });
    connect(&m_run, &LiveRun::frameChanged, m_playfield, &Playfield::setFrame);
    connect(&m_run, &LiveRun::happened, this, &ProgramShow::present);
    connect(&m_run, &LiveRun::rejected, this, [this](const Diagnostic &problem) {
        m_message->showProblem(problem, m_ranAfterTyping);
    });
    connect(&m_run, &LiveRun::started, this, [this] {
        m_sound->silence();
        m_output->reset();
        m_message->clearMessage();
    });
    connect(&m_run, &LiveRun::stateChanged, this, [this] {
        if (m_run.state() == LiveRun::State::Paused)
            m_sound->silence();
    });
}

bool ProgramShow::isPlaying() const
{
    return !m_held && isVisible() && m_run.state() != LiveRun::State::Finished;
}

void ProgramShow::open(const QString &before, const QString &source)
{
    hold();
    m_editor->setPlainText(source);
    m_editor->showChange(Change::between(before, source));
}

void ProgramShow::hold()
{
    release();
    m_held = true;
    m_run.stop();
    m_sound->silence();
    m_output->reset();
    m_message->clearMessage();
    m_playfield->setFrame({});
    m_playfield->setRings({});
}

void ProgramShow::release()
{
    m_held = m_ranAfterTyping = m_pausedByHiding = false;
    m_typingPause.stop();
    m_picker->finish();
}

void ProgramShow::run()
{
    release();
    m_playfield->setRings({});
    m_run.start(m_editor->code(), QRandomGenerator::global()->generate());
}

void ProgramShow::takeGuess()
{
    m_picker->start();
}

void ProgramShow::runPrediction(const Step &step)
{
    release();
    m_run.replay(m_editor->code(), predictionPlan(step), step.predictAt);
}

void ProgramShow::setZoom(int steps)
{
    m_editor->setZoom(steps);
    m_message->setStyleSheet(QString("font-size: %1px").arg(m_editor->font().pixelSize()));
    m_output->setFont(m_editor->font());
    m_output->setFixedHeight(4 * m_editor->fontMetrics().lineSpacing());
}

void ProgramShow::present(const QList<Event> &events)
{
    m_output->add(events);
    for (const Event &event : events) {
        if (const auto *tone = event.as<Tone>(); tone && m_run.state() == LiveRun::State::Running) {
            m_sound->play(tone->hertz, tone->ms);
        } else if (const auto *problem = event.as<Diagnostic>()) {
            m_sound->silence();
            m_message->showProblem(*problem, m_ranAfterTyping);
        }
    }
}

void ProgramShow::hideEvent(QHideEvent *event)
{
    // Moving to another screen hides the window for a moment.
    if (event->spontaneous() || m_held || m_run.state() == LiveRun::State::Paused)
        return;
    m_pausedByHiding = true;
    m_run.setPaused(true);
}

void ProgramShow::showEvent(QShowEvent * /*event*/)
{
    if (std::exchange(m_pausedByHiding, false))
        m_run.setPaused(false);
}

} // namespace snake
