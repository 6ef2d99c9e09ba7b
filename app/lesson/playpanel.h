#pragma once

#include "common/card.h"
#include "liverun.h"
#include "notebook.h"
#include "sound/speaker.h"

namespace snake {

class OutputView;
class Playfield;
class Prediction;
class RunControls;
class SoundBar;

/// The right-hand panel: the running program, and the ways to travel in its time.
class PlayPanel : public Card
{
    Q_OBJECT

public:
    PlayPanel(Notebook &notebook, Speaker &speaker);

    /// If the source does not compile, what was running goes on.
    void run(const QString &source);
    /// Like `run`, but a paused program comes back to the same moment.
    void runEdited(const QString &source);
    /// Shows what the referee saw.
    void replay(const QString &source, const RunPlan &plan);
    /// Asks for the step's prediction in place of running it; false if there is none to ask.
    bool predict(Place place);
    /// Silences and blanks the playfield. The reason is shown until something runs.
    void stop(const Text &reason = {});
    /// Only what is running.
    void pause();
    [[nodiscard]] Frame frame() const;
    void setBreakpoints(const QList<int> &lines) { m_run.setBreakpoints(lines); }
    void takeKeyboard();

signals:
    /// The pupil wants the code in the editor run from its beginning.
    void restartRequested();
    void problemChanged(const std::optional<snake::Diagnostic> &problem);
    /// The first frame of a run, or the reason why there is none, is on screen.
    void answered();
    /// 0 for none.
    void lineChanged(int line);
    void variablesChanged(const QList<snake::Variable> &variables);
    void variablesWanted(bool wanted);

private:
    void connectRun();
    void showFrame(const Frame &frame);
    void showWriter(int cell, int line);
    void present(const QList<Event> &events);
    void updateStatus();
    [[nodiscard]] QString status() const;

    bool m_hasLeds;
    LiveRun m_run;
    Playfield *m_playfield;
    Prediction *m_prediction;
    RunControls *m_controls;
    SoundBar *m_sound;
    OutputView *m_output;
    QLabel *m_status;
    QPushButton *m_beforeCrash;
    QTimer m_darkTimer;
    /// What the last click on a cell found out; it lasts until the time moves.
    Text m_writerNote;
    Text m_stopReason;
    bool m_longDark = false;
    bool m_failed = false;
    /// While the referee's run is untouched: when it ends.
    std::optional<Millis> m_replayEnd;
    bool m_awaitingAnswer = false;
};

} // namespace snake
