#pragma once

#include "liverun.h"

#include <QToolButton>

namespace snake {

/// The timeline and the buttons that run, pause and step a program.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    explicit RunControls(LiveRun &run);

signals:
    /// The pupil wants the code in the editor run from its beginning.
    void restartChosen();
    /// A button was pressed, so the game should get the keyboard.
    void playChosen();

private:
    QLayout *makeStepRow();
    QLayout *makePlayRow();
    void showState();

    LiveRun &m_run;
    QToolButton *m_runOrPause;
};

} // namespace snake
