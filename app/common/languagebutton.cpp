#include "common/languagebutton.h"

#include "common/widgets.h"
#include "language.h"

#include <QCoreApplication>
#include <QMenu>

namespace snake {

void chooseLanguage(const QString &id, Settings &settings)
{
    settings.setLanguage(id);
    setLanguage(id);
}

QToolButton *makeLanguageButton(Settings &settings)
{
    auto *button = makeIconButton(
        "language", "globe",
        [] { return QCoreApplication::translate("LanguageButton", "Language"); }, "onDark");
    auto *menu = new QMenu(button);
    for (const Language &language : languages())
        menu->addAction(language.nativeName, button,
                        [&settings, id = language.id] { chooseLanguage(id, settings); });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace snake
