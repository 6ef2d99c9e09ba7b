#include "lesson/playpanel.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "playfield/devices.h"
#include "sound/soundbar.h"

#include <QRandomGenerator>
#include <QShortcut>

namespace snake {
namespace {

constexpr double slowMotionSpeed = 0.1;
constexpr int keptOutputLines = 200;
constexpr int longestOutputLine = 300;
constexpr int longDarkMs = 1500;

} // namespace

PlayPanel::PlayPanel(const QString &board, Speaker &speaker)
    : Card(
        "playPanel", "play", [] { return tr("Playfield"); }, 300),
      m_run(board), m_playfield(makePlayfield(board)), m_sound(new SoundBar(speaker)),
      m_status(makeLabel({}, "caption")), m_runOrPause(makeIconButton("run", "play", {}, "")),
      m_output(new QPlainTextEdit)
{
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignCenter);
    m_status->setWordWrap(true);
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    m_output->setObjectName("output");
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setMaximumBlockCount(keptOutputLines);
    m_output->setFixedHeight(96);
    m_output->setFont(theme::codeFont(13));
    setRole(m_output, "code");

    header()->addStretch();
    body()->addWidget(m_playfield, 1);
    body()->addWidget(m_status);
    addControls();
    body()->addWidget(m_sound);
    body()->addWidget(m_output);
    m_output->hide();

    m_darkTimer.setSingleShot(true);
    connect(&m_darkTimer, &QTimer::timeout, this, [this] {
        m_longDark = true;
        updateStatus();
    });
    connect(m_playfield, &Playfield::keyChanged, &m_run, &LiveRun::sendKey);
    connect(m_playfield, &Playfield::focusChanged, this, &PlayPanel::updateStatus);
    connect(&m_run, &LiveRun::happened, this, &PlayPanel::present);
    connect(&m_run, &LiveRun::stateChanged, this, &PlayPanel::updateStatus);
    connect(&m_run, &LiveRun::started, this, [this] {
        m_failed = false;
        m_sound->silence();
        m_output->clear();
        m_output->hide();
        emit problemChanged(std::nullopt);
    });
    connect(&m_run, &LiveRun::rejected, this, [this](const Diagnostic &problem) {
        m_awaitingAnswer = false;
        emit problemChanged(problem);
        emit answered();
    });
    onLanguage(this, [this] {
        m_output->setAccessibleName(tr("Text from the program"));
        updateStatus();
    });
}

void PlayPanel::addControls()
{
    auto *restart = makeIconButton(
        "restart", "restart", [] { return buttonName("restart"); }, "");
    auto *slowMotion = makeIconButton(
        "slowMotion", "snail", [] { return buttonName("slow-motion"); }, "");
    slowMotion->setCheckable(true);
    auto *row = new QHBoxLayout;
    for (QToolButton *button : {m_runOrPause, restart, slowMotion}) {
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, &PlayPanel::takeKeyboard);
        row->addWidget(button, 1);
    }
    body()->addLayout(row);

    connect(restart, &QToolButton::clicked, this, &PlayPanel::restartRequested);
    new QShortcut(Qt::Key_F5, this, restart, &QToolButton::click);
    connect(slowMotion, &QToolButton::toggled, this,
            [this](bool slow) { m_run.setSpeed(slow ? slowMotionSpeed : 1); });
    connect(m_runOrPause, &QToolButton::clicked, this, [this] {
        m_replaying = false;
        m_sound->silence();
        if (m_run.state() == LiveRun::State::Running || m_run.state() == LiveRun::State::Paused)
            m_run.setPaused(m_run.state() == LiveRun::State::Running);
        else
            emit restartRequested();
    });
}

void PlayPanel::run(const QString &source)
{
    m_awaitingAnswer = true;
    m_replaying = false;
    m_run.start(source, QRandomGenerator::global()->generate());
}

void PlayPanel::replay(const QString &source, const RunPlan &plan)
{
    m_replaying = true;
    m_run.replay(source, plan);
}

void PlayPanel::stop()
{
    m_run.stop();
    m_sound->silence();
    m_playfield->setFrame({});
}

void PlayPanel::takeKeyboard()
{
    m_playfield->setFocus();
}

void PlayPanel::present(const QList<Event> &events)
{
    QStringList lines;
    for (const Event &event : events) {
        if (const auto *frame = event.as<Frame>()) {
            m_playfield->setFrame(*frame);
            m_longDark = false;
            m_darkTimer.stop();
            if (frame->isBlank())
                m_darkTimer.start(longDarkMs);
        } else if (const auto *tone = event.as<Tone>();
                   tone && m_run.state() == LiveRun::State::Running) {
            m_sound->play(tone->hertz, tone->ms, m_run.speed());
        } else if (const auto *printed = event.as<Printed>()) {
            lines << printed->text.left(longestOutputLine);
        } else if (const auto *warning = event.as<Warning>()) {
            emit problemChanged(warning->diagnostic);
        } else if (const auto *problem = event.as<Diagnostic>()) {
            m_failed = true;
            m_sound->silence();
            emit problemChanged(*problem);
        }
    }
    if (!lines.isEmpty()) {
        m_output->appendPlainText(
            lines.last(std::min<qsizetype>(lines.size(), keptOutputLines)).join('\n'));
        m_output->show();
    }
    updateStatus();
    if (std::exchange(m_awaitingAnswer, false))
        emit answered();
}

QString PlayPanel::status() const
{
    if (m_replaying && m_run.state() != LiveRun::State::Stopped)
        return m_run.state() == LiveRun::State::Running ? tr("This is what the check saw…")
                                                        : tr("This is where it went wrong.");
    switch (m_run.state()) {
    case LiveRun::State::Stopped:
        return {};
    case LiveRun::State::Paused:
        return tr("Paused.");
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
    m_status->setText(status());
    const QString label = buttonName(m_run.state() == LiveRun::State::Running ? "pause" : "run");
    if (m_runOrPause->text() != label) {
        m_runOrPause->setText(label);
        m_runOrPause->setIcon(
            theme::icon(m_run.state() == LiveRun::State::Running ? "pause" : "play"));
    }
}

} // namespace snake
