#pragma once

#include "lesson/questionbox.h"
#include "liverun.h"
#include "notebook.h"

namespace snake {

class CellPicker;
class Playfield;

/// Holds a step's run until the pupil has said what will happen. A guess at the screen is judged
/// by really running the program.
class Prediction : public QObject
{
    Q_OBJECT

public:
    Prediction(Notebook &notebook, LiveRun &run, Playfield *playfield);

    [[nodiscard]] QuestionBox *box() const { return m_box; }
    /// False if the step has no prediction, or the pupil has answered it before.
    bool ask(Place place);
    void dismiss();
    [[nodiscard]] bool isHolding() const { return m_holding; }

signals:
    void holdingChanged();
    /// The program may now run as usual.
    void released();

private:
    void takeAnswer(const QString &choice);
    void judgePicture(const Moment &moment);
    void setHolding(bool holding);

    Notebook &m_notebook;
    LiveRun &m_run;
    Playfield *m_playfield;
    CellPicker *m_picker;
    QuestionBox *m_box;
    Place m_place;
    bool m_holding = false;
    bool m_awaitsPicture = false;
};

} // namespace snake
