#pragma once

#include "course.h"
#include "sound/speaker.h"

#include <QWidget>

namespace snake {

class CodePanel;
class LessonPanel;
class PlayPanel;
class StageRail;

/// Connects the stage rail and the three panels.
class LessonScreen : public QWidget
{
    Q_OBJECT

public:
    LessonScreen(Course course, Settings &settings, Speaker &speaker);

    void open(Place place);
    void leave();
    [[nodiscard]] Place place() const { return m_place; }

signals:
    void homeChosen();
    void ready();

private:
    Course m_course;
    Place m_place;
    bool m_open = false;
    /// What the pupil has made of each step's code, by its file.
    QHash<QString, QString> m_tinkered;
    StageRail *m_rail;
    LessonPanel *m_lesson;
    CodePanel *m_code;
    PlayPanel *m_play;
};

} // namespace snake
