#pragma once

#include "common/settings.h"
#include "course.h"

#include <QLabel>
#include <QLineEdit>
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
    [[nodiscard]] QString name() const { return m_name->text().simplified(); }

signals:
    void courseChosen();
    void freePlayChosen();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void updateTexts();

    Course m_course;
    Place m_place;
    QLineEdit *m_name = new QLineEdit;
    QPushButton *m_continue;
    QLabel *m_courseTitle;
    QLabel *m_courseNote;
};

} // namespace snake
