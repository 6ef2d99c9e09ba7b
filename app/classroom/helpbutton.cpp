#include "classroom/helpbutton.h"

#include "common/widgets.h"

namespace snake {

HelpButton::HelpButton(PupilLink &link, QWidget *parent) : QPushButton(parent), m_link(link)
{
    setObjectName("needHelp");
    setRole(this, "onDark");
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QPushButton::clicked, &link, &PupilLink::askForHelp);
    connect(&link, &PupilLink::updated, this, &HelpButton::showState);
    onLanguage(this, [this] { showState(); });
}

void HelpButton::showState()
{
    const bool asking = m_link.isAskingForHelp();
    setVisible(!m_link.pupils().isEmpty());
    setChecked(asking);
    setToolTip(asking ? tr("Click again if you no longer need help.") : QString());
    //: On the help button, so keep it short. %1 is the place in the queue for the teacher.
    const QString place = tr("You are number %1").arg(m_link.helpPlace());
    //: On the help button once it has been pressed, so keep it short.
    const QString raised = tr("Hand is up");
    setText(!asking ? tr("I need help") : m_link.helpPlace() > 0 ? place : raised);
}

} // namespace snake
