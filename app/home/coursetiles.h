#pragma once

#include "courseshelf.h"
#include "workstore.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace snake {

/// A row with a picture of each course, and how far the pupil has come in it.
class CourseTiles : public QScrollArea
{
    Q_OBJECT

public:
    CourseTiles(const CourseShelf &shelf, WorkStore &store);

    /// After the pupil or the shelf has changed.
    void refresh();

signals:
    void chosen(const QString &course);

private:
    const CourseShelf &m_shelf;
    WorkStore &m_store;
    QHBoxLayout *m_row = new QHBoxLayout;
};

} // namespace snake
