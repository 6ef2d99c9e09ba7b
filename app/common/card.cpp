#include "common/card.h"

#include "common/theme.h"

namespace snake {

Card::Card(const QString &name, const QString &icon, const Text &title, int narrowest)
    : m_narrowest(narrowest), m_heading(makeLabel(title))
{
    setObjectName(name);
    setRole(this, "card");

    m_heading->setContentsMargins(0, 0, 8, 0);
    m_heading->setFont(theme::headingFont(17));
    //: %1 is the title of a panel: Lesson, Code or Playfield.
    auto *fold = makeIconButton(name + "Fold", "fold",
                                [title] { return tr("Hide the panel “%1”").arg(title()); });
    auto *unfold = makeIconButton(name + "Unfold", icon,
                                  [title] { return tr("Show the panel “%1”").arg(title()); });
    unfold->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);

    auto *top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(m_heading);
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

QSize Card::minimumSizeHint() const
{
    return {std::min(m_narrowest, maximumWidth()), QFrame::minimumSizeHint().height()};
}

bool Card::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitToWidth(width() - m_body->contentsMargins().left() - m_body->contentsMargins().right());
    return QFrame::event(event);
}

void Card::fitToWidth(int available)
{
    constexpr int foldButtonWidth = 48;
    m_heading->setVisible(m_heading->sizeHint().width() + m_header->minimumSize().width()
                              + foldButtonWidth
                          <= available);
}

} // namespace snake
