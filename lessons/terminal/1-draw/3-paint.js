const ansi = require("ansi");
const cursor = ansi(process.stdout);

function paint(col, row, colour) {
    cursor.goto(col, row);
    cursor.bg[colour]();
    cursor.write(" ");
    cursor.bg.reset();
    cursor.goto(1, 23);
}

console.clear();
paint(20, 10, "green");
