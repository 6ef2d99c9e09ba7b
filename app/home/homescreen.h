#pragma once

#include "common/settings.h"
#include "course.h"

#include <QLabel>
#include <QPushButton>

namespace snake {

/// The first screen: pick a language, and go on with the course.
class HomeScreen : public QWidget
{
    Q_OBJECT

public:
    HomeScreen(const Course &course, Settings &settings);

    [[nodiscard]] static QString productName();
    void setPlace(Place place);

signals:
    void courseChosen();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void updateTexts();

    Course m_course;
    Place m_place;
    QPushButton *m_continue;
    QLabel *m_courseTitle;
    QLabel *m_courseNote;
};

} // namespace snake
