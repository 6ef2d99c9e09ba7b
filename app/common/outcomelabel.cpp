#include "common/outcomelabel.h"

#include "common/widgets.h"

namespace snake {

OutcomeLabel::OutcomeLabel(const QString &name)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long path must not widen the window.
    setMinimumWidth(1);
    hide();
}

void OutcomeLabel::say(const QString &text, const char *role)
{
    setRole(this, role);
    setText(text);
    setHidden(text.isEmpty());
}

} // namespace snake
