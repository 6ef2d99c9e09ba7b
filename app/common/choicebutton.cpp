#include "common/choicebutton.h"

#include "common/widgets.h"

#include <QBoxLayout>

namespace snake {

ChoiceButton::ChoiceButton(const QString &id, const QString &text)
{
    setObjectName("choice-" + id);
    setAccessibleName(text);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QLabel *label = makeLabel();
    label->setText(text);
    makeReadable(label);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 10, 5);
    layout->addWidget(label);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSize ChoiceButton::minimumSizeHint() const
{
    return layout()->minimumSize();
}

} // namespace snake
