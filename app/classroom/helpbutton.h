#pragma once

#include "pupillink.h"

#include <QPushButton>

namespace snake {

/// "I need help", and then the place in the queue. It shows only to a pupil of a class.
class HelpButton : public QPushButton
{
    Q_OBJECT

public:
    HelpButton(PupilLink &link, QWidget *parent);

private:
    void showState();

    PupilLink &m_link;
};

} // namespace snake
