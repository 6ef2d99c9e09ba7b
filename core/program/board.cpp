#include "board.h"

namespace snake {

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
