#pragma once

#include "work.h"

#include <QButtonGroup>
#include <QWidget>

namespace snake {

/// Watch, Puzzle or Build.
class ModeSwitch : public QWidget
{
    Q_OBJECT

public:
    ModeSwitch();

    [[nodiscard]] static QString name(Mode mode);
    [[nodiscard]] static QString description(Mode mode);

    void setMode(Mode mode) { m_group.button(int(mode))->setChecked(true); }

signals:
    void modeChosen(snake::Mode mode);

private:
    QButtonGroup m_group;
};

} // namespace snake
