#include "board.h"

namespace snake {

QString Board::cellName(int x, int y) const
{
    if (id == "browser")
        return QString("r%1c%2").arg(y + 1).arg(x + 1);
    const int first = id == "terminal" ? 1 : 0;
    return QString("(%1,\u00a0%2)").arg(x + first).arg(y + first);
}

const QList<Board> &boards()
{
    static const QList<Board> all{
        {"microbit", Syntax::TypeScript, "snake.ts", "snake-school-sandbox", true},
        {"terminal", Syntax::JavaScript, "snake.js", "snake-school-sandbox", false},
        {"canvas", Syntax::JavaScript, "snake.js", "snake-school-sandbox", false},
        {"browser", Syntax::JavaScript, "snake.js", "snake-school-sandbox", false},
        {"arduino", Syntax::Cpp, "snake.ino", "snake-school-sketch", true},
    };
    return all;
}

const Board &boardCalled(const QString &id)
{
    const auto found = std::ranges::find(boards(), id, &Board::id);
    return found == boards().end() ? boards().first() : *found;
}

} // namespace snake
