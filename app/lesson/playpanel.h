#pragma once

#include "common/card.h"
#include "liverun.h"
#include "sound/speaker.h"

#include <QPlainTextEdit>

namespace snake {

class Playfield;
class SoundBar;

/// The right-hand panel: the running program, and the buttons that control it.
class PlayPanel : public Card
{
    Q_OBJECT

public:
    PlayPanel(const QString &board, Speaker &speaker);

    /// If the source does not compile, what was running goes on.
    void run(const QString &source);
    /// Shows what the referee saw.
    void replay(const QString &source, const RunPlan &plan);
    /// Silences and blanks the playfield.
    void stop();
    void takeKeyboard();

signals:
    /// The pupil wants the code in the editor run from its beginning.
    void restartRequested();
    void problemChanged(const std::optional<snake::Diagnostic> &problem);
    /// The first frame of a run, or the reason why there is none, is on screen.
    void answered();

private:
    void addControls();
    void present(const QList<Event> &events);
    void updateStatus();
    [[nodiscard]] QString status() const;

    LiveRun m_run;
    Playfield *m_playfield;
    SoundBar *m_sound;
    QLabel *m_status;
    QToolButton *m_runOrPause;
    QPlainTextEdit *m_output;
    QTimer m_darkTimer;
    bool m_longDark = false;
    bool m_failed = false;
    bool m_replaying = false;
    bool m_awaitingAnswer = false;
};

} // namespace snake
