#pragma once

#include "result.h"

#include <QCoreApplication>
#include <QMap>

#include <optional>

namespace snake {

/// A row of the table of high scores.
struct HighScore
{
    QString name;
    int score = 0;

    bool operator==(const HighScore &) const = default;
};

/// The best score for each rule set and name. docs/formats.md describes the file.
/// A file that cannot be understood is never overwritten, and scores are then kept in memory.
class HighScores
{
    Q_DECLARE_TR_FUNCTIONS(HighScores)

public:
    explicit HighScores(QString file);

    /// Highest first.
    [[nodiscard]] QList<HighScore> table(const QString &rules) const;
    [[nodiscard]] int best(const QString &rules, const QString &name) const;
    /// True if it is that name's record. What other windows have saved is taken in first.
    bool submit(const QString &rules, const QString &name, int score);

    /// What the user should know about the file; empty if all is well.
    [[nodiscard]] QString notice() const;

private:
    enum class Trouble { None, SetAside, Newer, NotSaved };

    /// False if the file must be left alone.
    bool mergeFile();
    [[nodiscard]] bool save() const;

    QString m_file;
    QMap<QString, QMap<QString, int>> m_scores;
    Trouble m_trouble = Trouble::None;
    QString m_setAsideAs;
};

} // namespace snake
