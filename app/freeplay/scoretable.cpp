#include "freeplay/scoretable.h"

#include "common/widgets.h"

#include <QBoxLayout>

namespace snake {
namespace {

constexpr int shownScores = 7;

} // namespace

ScoreTable::ScoreTable()
    : m_empty(makeLabel([] { return tr("No scores yet. Be the first!"); }, "caption")),
      m_notice(makeLabel({}, "note"))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (int place = 1; place <= shownScores; ++place) {
        const Row row{new QWidget, makeLabel(), makeLabel()};
        row.name->setObjectName(QString("name%1").arg(place));
        row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row.score->setObjectName(QString("score%1").arg(place));
        auto *line = new QHBoxLayout(row.widget);
        line->setContentsMargins(10, 6, 10, 6);
        line->addWidget(row.name, 1);
        line->addWidget(row.score);
        layout->addWidget(row.widget);
        m_rows << row;
    }
    m_notice->setObjectName("scoreNotice");
    for (QLabel *label : {m_empty, m_notice}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addStretch();
}

QString ScoreTable::shownName(const QString &name)
{
    return name.isEmpty() ? tr("Guest") : name;
}

void ScoreTable::present(const QList<HighScore> &scores, const QString &player,
                         const QString &notice)
{
    const qsizetype own = std::ranges::find(scores, player, &HighScore::name) - scores.begin();
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const qsizetype place = i == shownScores - 1 && own < scores.size() ? std::max(own, i) : i;
        m_rows[i].widget->setVisible(place < scores.size());
        m_rows[i].name->setText(QString::number(place + 1) + ".  "
                                + shownName(scores.value(place).name));
        m_rows[i].score->setText(QString::number(scores.value(place).score));
        setRole(m_rows[i].widget, place == own ? "goal" : "");
    }
    m_empty->setVisible(scores.isEmpty());
    m_notice->setText(notice);
    m_notice->setVisible(!notice.isEmpty());
}

} // namespace snake
