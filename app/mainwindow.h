#pragma once

#include "common/settings.h"
#include "course.h"
#include "sound/speaker.h"

#include <QStackedWidget>

namespace snake {

class FreePlayScreen;
class HomeScreen;
class LessonScreen;

/// Switches between the screens.
class MainWindow : public QStackedWidget
{
    Q_OBJECT

public:
    MainWindow(const Course &course, Settings &settings);
    ~MainWindow() override;

    /// As it was when last closed, or as large as the screen.
    void restoreSize();
    void openHome();
    void openFreePlay();
    /// With no place, where the pupil was.
    void openLesson(std::optional<Place> place = std::nullopt);

    [[nodiscard]] const Speaker &speaker() const { return m_speaker; }

signals:
    /// The screen that was opened is complete: in a lesson, the program has had its first say.
    void ready();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    Settings &m_settings;
    Speaker m_speaker;
    HomeScreen *m_home;
    LessonScreen *m_lesson;
    /// Made when it is first needed.
    FreePlayScreen *m_freePlay = nullptr;
};

} // namespace snake
