#include "freeplay/banner.h"

#include "common/theme.h"
#include "common/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace snake {

Banner::Banner(QWidget *parent)
    : QWidget(parent), m_title(makeLabel({}, "light")), m_detail(makeLabel({}, "light")),
      m_play(makeButton("play", "play", {}, "sunny")),
      m_replay(makeButton(
          "replay", "restart", [] { return tr("Watch the ending"); }, "onDark"))
{
    setRole(this, "banner");
    m_title->setObjectName("bannerTitle");
    m_detail->setObjectName("bannerDetail");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_play);
    buttons->addWidget(m_replay);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(26, 12, 26, 16);
    layout->addWidget(m_title, 0, Qt::AlignHCenter);
    layout->addWidget(m_detail, 0, Qt::AlignHCenter);
    layout->addLayout(buttons);

    parent->installEventFilter(this);
    connect(m_play, &QPushButton::clicked, this, &Banner::playChosen);
    connect(m_replay, &QPushButton::clicked, this, &Banner::replayChosen);
}

QString Banner::ending(const game::Game &game)
{
    const QString points = tr("%n point(s)", nullptr, game.score());
    if (game.outcome() == game::Outcome::Won)
        return tr("The snake fills the whole playfield.") + '\n' + points;
    return (game.outcome() == game::Outcome::HitWall ? tr("The snake hit the wall.")
                                                     : tr("The snake bit itself."))
           + '\n' + points;
}

void Banner::present(const Match &match, bool isRecord)
{
    using enum Match::Phase;
    const game::Game &game = match.game();
    QString title;
    QString detail;
    QString play;
    switch (match.phase()) {
    case Ready:
        title = tr("Ready?");
        detail = tr("The space bar starts and pauses the game.");
        play = tr("Play");
        break;
    case Countdown:
        title = QString::number(match.countdown());
        break;
    case Paused:
        title = tr("Paused");
        play = tr("Go on");
        break;
    case Over:
        if (game.outcome() == game::Outcome::Won)
            title = match.hasAutopilot() ? tr("The autopilot won!") : tr("You won!");
        else
            title = isRecord ? tr("New record!") : tr("Game over");
        detail = ending(game);
        play = tr("Play again");
        break;
    case Playing:
    case Replaying:
        break;
    }
    m_title->setFont(theme::headingFont(match.phase() == Countdown ? 72 : 34));
    m_title->setText(title);
    m_detail->setText(detail);
    m_detail->setAlignment(Qt::AlignCenter);
    m_detail->setVisible(!detail.isEmpty());
    m_play->setText(play);
    m_play->setVisible(!play.isEmpty());
    m_replay->setVisible(match.phase() == Over);
    setVisible(!title.isEmpty());
    m_atTop = 2 * game.head().y >= game.rules().height - 2;
    centre();
}

void Banner::centre()
{
    constexpr int inset = 18;
    layout()->activate();
    resize(sizeHint());
    move((parentWidget()->width() - width()) / 2,
         m_atTop ? inset : parentWidget()->height() - height() - inset);
    raise();
}

bool Banner::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        centre();
    return false;
}

} // namespace snake
