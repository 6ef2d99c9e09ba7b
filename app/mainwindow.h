#pragma once

#include "common/settings.h"
#include "notebook.h"
#include "sound/speaker.h"

#include <QStackedWidget>

namespace snake {

class FreePlayScreen;
class HomeScreen;
class LessonScreen;

/// Switches between the screens, and holds what they share.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    MainWindow(Course course, Settings &settings);
    ~MainWindow() override;

    /// As it was when last closed, or as large as the screen.
    void restoreSize();
    void openHome();
    void openFreePlay();
    /// With no place, where the pupil was.
    void openLesson(std::optional<Place> place = std::nullopt);

    [[nodiscard]] const Speaker &speaker() const { return m_speaker; }
    [[nodiscard]] Notebook &notebook() { return m_notebook; }

signals:
    /// The screen that was opened is complete: in a lesson, the program has had its first say.
    void ready();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void switchPupil();

    Course m_course;
    Settings &m_settings;
    Speaker m_speaker;
    WorkStore m_store;
    Notebook m_notebook;
    QStringList m_names;
    QStackedWidget *m_screens = new QStackedWidget;
    HomeScreen *m_home;
    LessonScreen *m_lesson;
    /// Made when it is first needed.
    FreePlayScreen *m_freePlay = nullptr;
};

} // namespace snake
