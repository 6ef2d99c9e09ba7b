// Finds keys that make a finished game eat twice and then lose, by playing it on our board.

import { runOurs } from "./ours.mjs";

const looks = {
    terminal: { head: "#00cd00", food: "#cd0000" },
    canvas: { head: "#008000", food: "#ff0000" },
    browser: { head: "#000000", food: "#008000" },
};
const rightOf = { up: "right", right: "down", down: "left", left: "up" };
const meals = 2;
/** So long after a move, a key is far from any timer. */
const reactionMs = 37;
const longestGame = 60_000;

/** For each move: when, where the head and the food are, and how many meals have been eaten. */
function movesOf(board, screens) {
    const find = (screen, colour, before = {}) => Object.keys(screen).findLast(cell => screen[cell] === colour && before[cell] !== colour)?.split(",").map(Number);
    let eaten = 0;
    return screens.slice(1).map(([time, screen], i) => {
        const head = find(screen, looks[board].head, screens[i][1]);
        if (find(screen, looks[board].food, screens[i][1])) eaten++;
        return { time, head, food: find(screen, looks[board].food), eaten };
    }).filter(move => move.head);
}

function towards({ head, food }, heading) {
    const useful = [food[0] > head[0] && "right", food[0] < head[0] && "left", food[1] > head[1] && "down", food[1] < head[1] && "up"].filter(Boolean);
    return useful.includes(heading) ? heading : (useful.find(way => way !== rightOf[rightOf[heading]]) ?? rightOf[heading]);
}

export function planGame(board, file) {
    const keys = [];
    let heading = "right";
    let fedTurns = 0;
    for (;;) {
        const { screens } = runOurs(board, file, { length: longestGame, keys });
        // Once fed, three right turns bite a snake with a body, and one without runs into a wall.
        const turn = movesOf(board, screens).find(move =>
            move.time > (keys.at(-1)?.[0] ?? 0) && (move.eaten >= meals || towards(move, heading) !== heading));
        if (!turn || fedTurns === 3) return { keys, length: Math.min(screens.at(-1)[0] + 1537, longestGame) };
        if (turn.eaten >= meals) fedTurns++;
        heading = turn.eaten >= meals ? rightOf[heading] : towards(turn, heading);
        keys.push([turn.time + reactionMs, heading]);
    }
}
