#pragma once

#include "highscores.h"

#include <QLabel>

namespace snake {

/// The best few scores. The player's own is always among them, with its true place.
class ScoreTable : public QWidget
{
    Q_OBJECT

public:
    ScoreTable();

    void present(const QList<HighScore> &scores, const QString &player, const QString &notice);
    /// What a player with no name is called.
    [[nodiscard]] static QString shownName(const QString &name);

private:
    /// The widgets that show one score.
    struct Row
    {
        QWidget *widget;
        QLabel *name;
        QLabel *score;
    };

    QList<Row> m_rows;
    QLabel *m_empty;
    QLabel *m_notice;
};

} // namespace snake
