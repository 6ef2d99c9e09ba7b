#pragma once

#include <QList>
#include <QString>

namespace snake {

enum class Syntax { TypeScript, JavaScript, Cpp };

/// A platform that programs run on.
struct Board
{
    QString id;
    Syntax syntax;
    /// What a program is usually saved as.
    QString fileName;
    /// The child executable that runs its programs.
    QString runner;
    bool hasLeds;

    /// As its course writes it, from coordinates that count from 0.
    [[nodiscard]] QString cellName(int x, int y) const;
};

/// In the order in which they are offered.
[[nodiscard]] const QList<Board> &boards();
/// The first board, for an unknown id.
[[nodiscard]] const Board &boardCalled(const QString &id);

} // namespace snake
