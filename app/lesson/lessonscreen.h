#pragma once

#include "backgroundreferee.h"
#include "notebook.h"
#include "sound/speaker.h"

#include <QSplitter>
#include <QStackedWidget>

namespace snake {

class CodePanel;
class LessonPanel;
class PlayPanel;
class RequirementsPage;
class StageRail;

/// Connects the stage rail, the three panels and the referee.
class LessonScreen : public QWidget
{
    Q_OBJECT

public:
    LessonScreen(Notebook &notebook, Settings &settings, Speaker &speaker);

    /// In the pupil's usual mode; an extra in Build.
    void open(Place place);
    /// Where the pupil was. A course that has requirements begins with them.
    void resume();
    void leave();

signals:
    void homeChosen();
    void ready();

private:
    void openAs(Place place, Mode mode);
    void openRequirements();
    void runCode(bool afterTyping);
    void check();
    void takeVerdict(const Verdict &verdict);
    void followLook();

    Notebook &m_notebook;
    Settings &m_settings;
    Place m_place;
    Mode m_mode = Mode::Watch;
    bool m_open = false;
    bool m_ranAfterTyping = false;
    QString m_checkedProgram;
    BackgroundReferee m_referee;
    StageRail *m_rail;
    LessonPanel *m_lesson;
    CodePanel *m_code;
    PlayPanel *m_play;
    QSplitter *m_panels = new QSplitter;
    bool m_hasTwoLanguages = false;
    QStackedWidget *m_pages = new QStackedWidget;
    /// Made when it is first needed.
    RequirementsPage *m_requirements = nullptr;
};

} // namespace snake
