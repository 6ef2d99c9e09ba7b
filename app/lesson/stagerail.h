#pragma once

#include "course.h"

#include <QAbstractButton>

namespace snake {

/// The stages in a row. A snake's body joins those up to the current one.
class StageRail : public QWidget
{
    Q_OBJECT

public:
    explicit StageRail(const Course &course);

    void setCurrent(int stage);

signals:
    void stageChosen(int stage);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QAbstractButton *> m_buttons;
    int m_current = 0;
};

} // namespace snake
