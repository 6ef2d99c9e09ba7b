#pragma once

#include "course.h"
#include "liverun.h"
#include "sound/speaker.h"

#include <QWidget>

namespace snake {

class CellPicker;
class CodeEditor;
class MessageStrip;
class OutputView;
class Playfield;
class SoundBar;

/// One board's code beside its playfield. Typing runs the code again, unless it is being held.
class ProgramShow : public QWidget
{
    Q_OBJECT

public:
    ProgramShow(const QString &board, Speaker &speaker);

    [[nodiscard]] QString board() const { return m_board; }
    [[nodiscard]] CodeEditor *editor() const { return m_editor; }
    [[nodiscard]] Playfield *playfield() const { return m_playfield; }
    [[nodiscard]] bool isHeld() const { return m_held; }
    [[nodiscard]] bool isPlaying() const;

    /// Shows the source, with what is new since `before` marked, and holds it.
    void open(const QString &before, const QString &source);
    /// Stops the program until `run` or `runPrediction`.
    void hold();
    void run();
    /// Lets the class mark the cells that it expects.
    void takeGuess();
    /// Plays the step's presses, and pauses at the screen that its prediction asks for.
    void runPrediction(const Step &step);
    void setZoom(int steps);

protected:
    void hideEvent(QHideEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void present(const QList<Event> &events);
    void release();

    QString m_board;
    LiveRun m_run;
    CodeEditor *m_editor;
    MessageStrip *m_message;
    Playfield *m_playfield;
    CellPicker *m_picker;
    SoundBar *m_sound;
    OutputView *m_output;
    QTimer m_typingPause;
    bool m_held = true;
    bool m_ranAfterTyping = false;
    bool m_pausedByHiding = false;
};

} // namespace snake
