#include "lesson/modeswitch.h"

#include "common/widgets.h"

#include <QBoxLayout>

namespace snake {

ModeSwitch::ModeSwitch()
{
    setRole(this, "switch");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    const auto add = [&](Mode mode, const QString &name, const Text &label, const Text &tip) {
        QPushButton *button = makeButton(name, "", label, "segment");
        button->setCheckable(true);
        onLanguage(button, [button, tip] { button->setToolTip(tip()); });
        m_group.addButton(button, int(mode));
        layout->addWidget(button);
    };
    //: The first of three ways to take a step. One short word.
    add(
        Mode::Watch, "watch", [] { return tr("Watch"); },
        [] { return tr("See the new lines, and play with them."); });
    add(
        Mode::Puzzle, "puzzle", [] { return tr("Puzzle"); },
        [] { return tr("Put the new lines in their places, with no typing."); });
    //: The third way to take a step: the pupil types the code. One short word.
    add(
        Mode::Build, "build", [] { return tr("Build"); },
        [] { return tr("Type your own program."); });
    connect(&m_group, &QButtonGroup::idClicked, this,
            [this](int id) { emit modeChosen(Mode(id)); });
}

} // namespace snake
