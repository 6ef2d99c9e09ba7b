#include "teacher/contest/roundcard.h"

#include "common/shortlist.h"
#include "common/theme.h"
#include "common/widgets.h"
#include "garden/gardenwords.h"
#include "garden/levelstrip.h"

#include <QBoxLayout>

namespace snake {

RoundCard::RoundCard(CurrentClass &current, ContestWindow &window, const QCheckBox &names,
                     Speaker &speaker)
    : m_current(current), m_window(window), m_names(names), m_speaker(speaker),
      m_levels(new LevelStrip(5)),
      m_start(makeButton(
          "startRound", "play", [] { return tr("Start the round"); }, "primary")),
      m_stop(makeButton("stopRound", "flag", [] { return tr("End it now"); })),
      m_project(makeIconButton(
          "projectRound", "screen", [] { return tr("Show on the projector"); }, "")),
      m_state(makeLabel({}, "caption"))
{
    setRole(this, "card");
    QLabel *title = makeLabel([] { return tr("A round for the whole class"); });
    title->setFont(theme::headingFont(22));
    title->setWordWrap(true);
    QLabel *about = makeLabel(
        [] {
            return tr("Every laptop changes to Garden, with the same level and the same fruit. "
                      "Pupils try as often as the time allows, and their best try counts.");
        },
        "caption");
    about->setWordWrap(true);
    m_state->setObjectName("roundState");
    m_state->setWordWrap(true);
    m_minutes->setObjectName("roundMinutes");
    setRole(m_minutes, "choice");
    for (const int minutes : {1, 2, 3, 5})
        m_minutes->addItem({}, minutes);
    m_minutes->setCurrentIndex(1);
    m_table->setObjectName("roundTable");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(m_table, "list");

    auto *row = new QHBoxLayout;
    row->addWidget(m_minutes);
    row->addWidget(m_start, 1);
    row->addWidget(m_stop, 1);
    row->addWidget(m_project);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 12);
    layout->addWidget(title);
    layout->addWidget(about);
    layout->addWidget(m_levels);
    layout->addLayout(row);
    layout->addWidget(m_state);
    layout->addWidget(m_table, 1);

    connect(m_levels, &LevelStrip::levelChosen, this, [this](int level) {
        m_level = level;
        refresh();
    });
    connect(m_start, &QPushButton::clicked, this, &RoundCard::start);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_host->stop(); });
    connect(m_project, &QToolButton::clicked, this, [this] { m_window.present(m_show.get()); });
    connect(&names, &QCheckBox::toggled, this, &RoundCard::refresh);
    connect(&current, &CurrentClass::overviewChanged, this, &RoundCard::refresh);
    connect(&current, &CurrentClass::switched, this, &RoundCard::forget);
    onLanguage(this, [this] {
        for (int index = 0; index < m_minutes->count(); ++index)
            m_minutes->setItemText(index,
                                   tr("%n minute(s)", nullptr, m_minutes->itemData(index).toInt()));
        m_minutes->setAccessibleName(tr("How long the round lasts"));
        m_table->setAccessibleName(tr("The table of the round"));
        refresh();
    });
}

void RoundCard::start()
{
    m_show.reset();
    m_host.reset();
    m_host = std::make_unique<RoundHost>(*m_current.desk(), m_level,
                                         m_minutes->currentData().toInt() * oneMinute);
    m_show = std::make_unique<RoundShow>(*m_host, m_speaker);
    connect(m_host.get(), &RoundHost::changed, this, &RoundCard::refresh);
    // These two would cover the game.
    m_current.desk()->endWhoeverSetIt(Control::EyesFront);
    m_current.desk()->endWhoeverSetIt(Control::Ask);
    refresh();
    m_window.present(m_show.get());
}

void RoundCard::forget()
{
    if (m_window.presents(m_show.get()))
        m_window.close();
    m_show.reset();
    m_host.reset();
    refresh();
}

void RoundCard::refresh()
{
    const bool isOn = m_host && m_host->stage() != RoundHost::Stage::Done;
    const QList<Seat> seats = m_current.overview().seats;
    const bool reachesFolder = m_current.desk() && m_current.desk()->notice().isEmpty();
    const auto here =
        reachesFolder ? std::ranges::count(seats, Presence::Here, &Seat::presence) : 0;
    m_levels->present(m_level);
    m_levels->setEnabled(!isOn);
    m_minutes->setEnabled(!isOn);
    m_start->setVisible(!isOn);
    m_start->setEnabled(here > 0);
    m_stop->setVisible(isOn);
    m_project->setEnabled(m_show != nullptr);
    if (m_show)
        m_show->setShowsNames(m_names.isChecked());

    const QList<RoundHost::Row> rows = m_host ? m_host->rows() : QList<RoundHost::Row>();
    while (m_table->count() > rows.size())
        delete m_table->item(0);
    QStringList unfinished;
    for (int index = 0; index < rows.size(); ++index) {
        const RoundHost::Row &row = rows[index];
        QListWidgetItem *item =
            index < m_table->count() ? m_table->item(index) : new QListWidgetItem(m_table);
        item->setText((row.best.score > 0 ? QString::number(row.place) + ".  " : QString())
                      + row.names.join(" + ") + " (" + GardenWords::alias(row.number)
                      + "):  " + GardenWords::points(row.best.score));
        if (!row.isFinal)
            unfinished << row.names;
    }
    if (isOn && m_host->stage() == RoundHost::Stage::Playing)
        m_state->setText(tr("Time left: %1").arg(GardenWords::clock(m_host->secondsLeft())));
    else if (isOn)
        m_state->setText(tr("Computers in the round: %1 of %2")
                             .arg(rows.size())
                             .arg(std::max<qsizetype>(here, rows.size())));
    else if (!reachesFolder)
        m_state->setText(tr("A round needs the class folder, which is out of reach."));
    else if (!unfinished.isEmpty())
        //: %1 is a list of pupils' names.
        m_state->setText(
            tr("The last points may be missing for: %1").arg(shortList(unfinished, 10)));
    else
        m_state->setText(here > 0 ? GardenWords::level(m_level) + " · "
                                        + tr("Computers that can take part: %1").arg(here)
                                  : tr("Nobody is here yet. Pupils must pick their names first."));
}

} // namespace snake
