var out = process.stdout, body = [[5, 5]], way = [1, 0], paused = false;
var ways = { "\u001b[A": [0, -1], "\u001b[B": [0, 1], "\u001b[C": [1, 0], "\u001b[D": [-1, 0], w: [0, -1] };

function put(cell, code) { out.write("\x1b[" + cell[1] + ";" + cell[0] * 2 + "H\x1b[" + code + "m  \x1b[0m"); }

process.on("exit", function () { process.stderr.write("\x1b[?25h\x1b[22;1HBye, " + body.length); });
process.stdin.setRawMode(true);
process.stdin.setEncoding("utf8");
process.stdin.on("data", function (key) {
    if (key === " ") paused = !paused;
    way = ways[key] || way;
});
out.write("\x1bc");
process.stderr.write("\x1b[?25l");
(function tick() {
    setTimeout(tick, 120);
    if (paused) return;
    var head = [body[0][0] + way[0], body[0][1] + way[1]];
    if (head[0] > 18 || head[1] < 1) process.exit();
    put(body[0], "48;2;10;200;90");
    body.unshift(head);
    put(head, 103);
    if (body.length > 4) put(body.pop(), 49);
})();
