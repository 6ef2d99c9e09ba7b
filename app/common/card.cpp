#include "common/card.h"

#include "common/theme.h"

namespace snake {

Card::Card(const QString &name, const QString &icon, const Text &title)
{
    setObjectName(name);
    setRole(this, "card");

    auto *heading = makeLabel(title);
    heading->setFont(theme::headingFont(17));
    //: %1 is the title of a panel: Lesson, Code or Playfield.
    auto *fold = makeIconButton(name + "Fold", "fold",
                                [title] { return tr("Hide the panel “%1”").arg(title()); });
    auto *unfold = makeIconButton(name + "Unfold", icon,
                                  [title] { return tr("Show the panel “%1”").arg(title()); });
    unfold->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);

    auto *top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(heading);
    top->addSpacing(8);
    top->addLayout(m_header, 1);
    top->addWidget(fold);
    auto *content = new QWidget;
    content->setLayout(m_body);
    m_body->setContentsMargins(12, 8, 12, 12);
    m_body->setSpacing(8);
    m_body->addLayout(top);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content);
    layout->addWidget(unfold);
    unfold->hide();

    const auto setFolded = [=, this](bool folded) {
        content->setVisible(!folded);
        unfold->setVisible(folded);
        setMaximumWidth(folded ? unfold->sizeHint().width() : QWIDGETSIZE_MAX);
        (folded ? unfold : fold)->setFocus();
    };
    connect(fold, &QToolButton::clicked, this, [=] { setFolded(true); });
    connect(unfold, &QToolButton::clicked, this, [=] { setFolded(false); });
}

} // namespace snake
