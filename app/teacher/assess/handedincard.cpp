#include "teacher/assess/handedincard.h"

#include "anonymous.h"
#include "buttonnames.h"
#include "common/shortlist.h"
#include "editor/codeeditor.h"
#include "games/gamepicture.h"
#include "inspect/programshow.h"
#include "owngames.h"
#include "playfield/playfield.h"
#include "takehome/takehomedialog.h"

#include <QHideEvent>

namespace snake {

HandedInCard::HandedInCard(CurrentClass &current, Projector &projector, Speaker &speaker)
    : m_current(current), m_speaker(speaker),
      m_run(makeButton(
          "runGame", "play", [] { return buttonName("run"); }, "primary")),
      m_project(makeButton("projectGame", "screen", [] { return tr("Show on the projector"); })),
      m_save(makeButton("saveGame", "download", [] { return buttonName("take-home"); }))
{
    setRole(this, "card");
    QPushButton *back = makeButton("backFromGames", "left", [] { return tr("Whole class"); });
    m_list->setObjectName("handedInGames");
    m_list->setIconSize(gamePictureSize / 3);
    m_list->setFixedWidth(290);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(m_list, "list");
    m_note->setObjectName("gameNote");
    m_waitingFor->setObjectName("notHandedIn");
    m_note->setWordWrap(true);
    m_waitingFor->setWordWrap(true);
    setFocusProxy(m_list);

    auto *tools = new QHBoxLayout;
    for (QWidget *tool : std::initializer_list<QWidget *>{m_run, m_project, m_save, m_forms})
        tools->addWidget(tool);
    tools->addWidget(m_note, 1);
    m_column->addLayout(tools);
    auto *layout = new QGridLayout(this);
    layout->addWidget(back, 0, 0, Qt::AlignLeft);
    layout->addWidget(m_list, 1, 0);
    layout->addLayout(m_column, 0, 1, 2, 1);
    layout->addWidget(m_waitingFor, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);

    connect(back, &QPushButton::clicked, this, &HandedInCard::closed);
    connect(m_list, &QListWidget::currentRowChanged, this, &HandedInCard::showGame);
    connect(m_forms, &FormSwitch::formChosen, this, [this](CodeForm form) {
        m_show->setForm(form);
        m_forms->setForm(m_show->shownForm());
    });
    connect(m_run, &QPushButton::clicked, this, [this] {
        m_show->run();
        m_show->playfield()->setFocus();
    });
    connect(m_project, &QPushButton::clicked, this, [this, &projector] {
        m_show->hold();
        ProgramFiles program = shownProgram();
        program = withoutNames(program, m_current.overview().roster);
        projector.showProgram(checkedBoard(chosen().board), program);
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        (new TakeHomeDialog(checkedBoard(chosen().board), shownProgram(), this))->open();
    });
    onLanguage(this, [this] { listGames(chosen().id); });
}

void HandedInCard::present(const ClassWork &all)
{
    const QString chosenId = chosen().id;
    const QList<HandedInGame> before = std::exchange(m_games, gamesHandedIn(all));
    m_missing.clear();
    for (const Pupil &pupil : all.roster.pupils) {
        if (std::ranges::none_of(m_games, [&](const HandedInGame &given) {
                return given.names.contains(pupil.name);
            }))
            m_missing << pupil.name;
    }
    if (m_games != before)
        listGames(chosenId);
    updateTools();
}

void HandedInCard::listGames(const QString &chosenId)
{
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_list->setAccessibleName(tr("Games handed in"));
        for (const auto &[game, names] : std::as_const(m_games)) {
            const QString time = QLocale().toString(game.time.toLocalTime(), QLocale::ShortFormat);
            auto *item = new QListWidgetItem(
                pictureOfGame(game), names.join(" + ") + '\n' + game.name + '\n' + time, m_list);
            if (game.id == chosenId || m_list->count() == 1)
                m_list->setCurrentItem(item);
        }
    }
    showGame();
}

void HandedInCard::showGame()
{
    const OwnGame game = chosen();
    const Board *board = isVisible() ? findBoard(game.board) : nullptr;
    m_assets.reset();
    if (!board || (m_show && !m_show->isFor(*board)))
        delete std::exchange(m_show, nullptr);
    if (board && !m_show)
        m_column->addWidget(m_show = new ProgramShow(*board, m_speaker), 1);
    m_forms->setVisible(board && board->hasBlocks);
    if (m_show) {
        m_show->setForm(game.form);
        m_show->open(game.code, game.code);
        m_forms->setForm(m_show->shownForm());
        m_current.readFiles(game.id, game.files, m_show, [this, game](const Assets &assets) {
            if (game != chosen())
                return;
            m_assets = assets;
            m_show->setAssets(assets);
            updateTools();
        });
    }
    updateTools();
}

void HandedInCard::updateTools()
{
    for (QPushButton *button : {m_run, m_project, m_save})
        button->setEnabled(m_assets.has_value());
    if (m_games.isEmpty())
        m_note->setText(tr("No games yet. A pupil hands one in from My games."));
    else if (!findBoard(chosen().board))
        m_note->setText(OwnGames::tooNew().message);
    else if (m_assets && m_assets->size() < chosen().files.size())
        m_note->setText(tr("Some of its pictures or sounds are not in the class folder yet."));
    else
        m_note->setText(tr("What you change here is not saved."));
    constexpr int mostNames = 40;
    //: %1 is a list of pupils' names.
    m_waitingFor->setText(tr("Nothing handed in from: %1").arg(shortList(m_missing, mostNames)));
    m_waitingFor->setVisible(!m_missing.isEmpty());
}

ProgramFiles HandedInCard::shownProgram() const
{
    return {m_show->editor()->code(), m_assets.value_or(Assets())};
}

void HandedInCard::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        showGame();
}

void HandedInCard::hideEvent(QHideEvent *event)
{
    if (m_show && !event->spontaneous())
        m_show->hold();
}

} // namespace snake
