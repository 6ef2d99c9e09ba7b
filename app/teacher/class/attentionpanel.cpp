#include "teacher/class/attentionpanel.h"

#include "common/shortlist.h"
#include "common/theme.h"
#include "teacher/class/failurewords.h"

#include <QBoxLayout>

namespace snake {

AttentionPanel::AttentionPanel(CurrentClass &current, Shows shows)
    : m_current(current), m_nobody(makeLabel([] { return tr("Nobody is waiting."); }, "caption")),
      //: Takes the chosen pupil out of the queue: the teacher has helped them.
      m_helped(makeButton(
          "helped", "tick", [] { return tr("Helped"); }, "primary"))
{
    setRole(this, "card");
    setFixedWidth(250);
    m_queue->setObjectName("helpQueue");
    m_queue->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_queue->setWordWrap(true);
    setRole(m_queue, "list");
    m_nobody->setAlignment(Qt::AlignTop);
    m_failure->setObjectName("commonFailure");
    m_failing->setObjectName("failingPupils");
    QLabel *queueTitle = makeLabel([] { return tr("Waiting for help"); });
    QLabel *failureTitle = makeLabel([] { return tr("Most common problem"); });
    for (QLabel *title : {queueTitle, failureTitle})
        title->setFont(theme::headingFont(17));
    for (QLabel *label : {queueTitle, failureTitle, m_nobody, m_failure, m_failing})
        label->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(queueTitle);
    layout->addWidget(m_queue, 1);
    layout->addWidget(m_nobody, 1);
    layout->addWidget(m_helped);
    auto *failures = new QWidget;
    auto *column = new QVBoxLayout(failures);
    column->setContentsMargins(0, 10, 0, 0);
    for (QLabel *label : {failureTitle, m_failure, m_failing})
        column->addWidget(label);
    layout->addWidget(failures);
    failures->setVisible(shows == Shows::All);
    m_queue->setMinimumHeight(34);

    connect(m_helped, &QPushButton::clicked, this, [this] {
        if (const QListWidgetItem *item = m_queue->currentItem())
            m_current.desk()->markHelped(item->data(Qt::UserRole).toString());
    });
    connect(&current, &CurrentClass::overviewChanged, this, &AttentionPanel::refresh);
    onLanguage(this, [this] { refresh(); });
}

void AttentionPanel::refresh()
{
    constexpr int mostNamed = 4;
    const Overview overview = m_current.overview();
    m_queue->setAccessibleName(tr("Waiting for help"));
    listQueue(overview);

    const std::optional<CommonFailure> &failure = overview.commonFailure;
    setRole(m_failure, failure ? "note" : "caption");
    m_failure->setText(failure ? failureInWords(*failure).left(160) : tr("None right now."));
    m_failing->setHidden(!failure);
    if (!failure)
        return;
    QStringList names;
    for (const int seat : failure->seats)
        names << overview.seats[seat].names;
    //: %1 is a list of names.
    m_failing->setText(
        tr("%n pupil(s): %1", nullptr, int(names.size())).arg(shortList(names, mostNamed)));
}

/// Items are reused, so that the list neither jumps nor loses the teacher's choice.
void AttentionPanel::listQueue(const Overview &overview)
{
    const QListWidgetItem *chosen = m_queue->currentItem();
    const QString chosenLaptop = chosen ? chosen->data(Qt::UserRole).toString() : QString();
    while (m_queue->count() > overview.helpQueue.size())
        delete m_queue->item(m_queue->count() - 1);
    int chosenRow = 0;
    for (int row = 0; row < overview.helpQueue.size(); ++row) {
        const Seat &seat = overview.seats[overview.helpQueue[row]];
        QListWidgetItem *item =
            row < m_queue->count() ? m_queue->item(row) : new QListWidgetItem(m_queue);
        //: A place in the queue, a name, and how long they have waited.
        item->setText(tr("%1. %2 (%n min)", nullptr, seat.minutesWaiting)
                          .arg(QString::number(seat.helpPlace), seat.names.join(" + ")));
        item->setData(Qt::UserRole, seat.laptop);
        if (seat.laptop == chosenLaptop)
            chosenRow = row;
    }
    m_queue->setCurrentRow(chosenRow);
    m_queue->setHidden(overview.helpQueue.isEmpty());
    m_helped->setHidden(overview.helpQueue.isEmpty());
    m_nobody->setHidden(!overview.helpQueue.isEmpty());
}

} // namespace snake
