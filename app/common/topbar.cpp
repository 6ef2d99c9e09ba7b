#include "common/topbar.h"

#include "common/languagebutton.h"
#include "common/lookdialog.h"
#include "common/widgets.h"

#include <QBoxLayout>

namespace snake {

TopBar::TopBar(QWidget *middle, Settings &settings)
{
    setRole(this, "bar");
    //: The button that leads to the first screen.
    auto *home = makeIconButton(
        "home", "home", [] { return tr("Home"); }, "onDark");
    auto *language = makeLanguageButton(settings);
    auto *look = makeLookButton(settings);
    for (QToolButton *button : {home, look, language})
        button->setIconSize({26, 30});
    connect(home, &QToolButton::clicked, this, &TopBar::homeChosen);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 4, 14, 4);
    layout->addWidget(home);
    layout->addStretch(1);
    layout->addWidget(middle, 12);
    layout->addStretch(1);
    layout->addWidget(look);
    layout->addWidget(language);
}

void TopBar::add(QWidget *widget)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(layout()->count() - 2, widget);
}

} // namespace snake
