#pragma once

#include "teacher/class/classframe.h"
#include "teacher/present/projector.h"

namespace snake {

class SeatGrid;

/// The class at a glance, and the controls of the room.
class ClassPage : public ClassFrame
{
    Q_OBJECT

public:
    ClassPage(CurrentClass &current, const CourseShelf &shelf, Projector &projector,
              Speaker &speaker);

private:
    void showOverview();

    SeatGrid *m_grid;
    QLabel *m_count = makeLabel({}, "caption");
};

} // namespace snake
