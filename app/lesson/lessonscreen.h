#pragma once

#include "backgroundreferee.h"
#include "notebook.h"
#include "sound/speaker.h"
#include "status.h"

#include <QSplitter>
#include <QStackedWidget>

namespace snake {

class CodePanel;
class LessonPanel;
class PlayPanel;
class RequirementsPage;
class StageRail;
class TopBar;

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
    void pause();
    /// Nothing after this stage opens, and a pupil who is past it is brought back.
    void setLastStage(std::optional<int> stage);
    void addToBar(QWidget *widget);
    [[nodiscard]] Activity activity() const;

signals:
    void homeChosen();
    void ready();
    void heldBack(int lastStage);

protected:
    void showEvent(QShowEvent *event) override;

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
    std::optional<int> m_lastStage;
    /// What last went wrong on this step.
    std::optional<Diagnostic> m_problem;
    Verdict m_verdict;
    BackgroundReferee m_referee;
    StageRail *m_rail;
    TopBar *m_bar;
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
