#include "lesson/codemenu.h"

#include "common/widgets.h"

#include <QMenu>

namespace snake {

CodeMenu::CodeMenu(QWidget *panel)
    : QObject(panel), m_button(makeIconButton("codeMenu", "menu", [] { return tr("More"); }))
{
    auto *menu = new QMenu(m_button);
    m_button->setMenu(menu);
    m_button->setPopupMode(QToolButton::InstantPopup);
    const auto add = [&](const QString &name, const Text &text, const QList<QKeySequence> &keys,
                         const std::function<void()> &act) {
        QAction *action = menu->addAction({}, this, act);
        action->setObjectName(name);
        action->setShortcuts(keys);
        panel->addAction(action);
        onLanguage(m_button, [action, text] { action->setText(text()); });
        return action;
    };
    m_needEditor << add(
        "history", [] { return tr("Earlier versions…"); }, {}, [this] { emit historyChosen(); });
    m_needEditor << add(
        "open", [] { return tr("Open a file…"); }, {QKeySequence::Open},
        [this] { emit openChosen(); });
    add(
        "save", [] { return tr("Save as a file…"); }, {QKeySequence::Save},
        [this] { emit saveChosen(); });
    menu->addSeparator();
    m_needEditor << add(
        "find", [] { return tr("Find"); }, {QKeySequence::Find}, [this] { emit findChosen(); });
    add(
        "larger", [] { return tr("Larger text"); },
        {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [this] { emit zoomChosen(1); });
    add(
        "smaller", [] { return tr("Smaller text"); }, {Qt::CTRL | Qt::Key_Minus},
        [this] { emit zoomChosen(-1); });
}

void CodeMenu::setEditable(bool editable)
{
    for (QAction *action : m_needEditor)
        action->setEnabled(editable);
}

} // namespace snake
