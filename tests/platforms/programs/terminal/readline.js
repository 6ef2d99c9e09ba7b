const readline = require("node:readline");
const cursor = require("ansi")(process.stdout);
const sleep = ms => new Promise(resolve => setTimeout(resolve, ms));
const moves = new Map([["up", [0, -1]], ["down", [0, 1]], ["left", [-1, 0]], ["right", [1, 0]]]);
let [x, y, dx, dy] = [8, 8, 1, 0];

readline.emitKeypressEvents(process.stdin);
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on("keypress", (text, { name, sequence }) => {
    [dx, dy] = moves.get(name) ?? [dx, dy];
    readline.cursorTo(process.stdout, 0, 21);
    process.stdout.clearLine(0);
    process.stdout.write(JSON.stringify([text, name, sequence]));
});

(async () => {
    for (let move = 0; move < 25; move++, x += dx, y += dy) {
        readline.cursorTo(process.stdout, 0, 0);
        readline.clearScreenDown(process.stdout);
        cursor.goto(x, y).bg.brightBlue().bold().write("@").reset();
        await sleep(160);
    }
    cursor.goto(1, 22).red().write(`Done on ${process.stdout.columns} columns`).reset();
    process.stdin.pause();
})();
