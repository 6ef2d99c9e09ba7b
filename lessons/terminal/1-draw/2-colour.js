const ansi = require("ansi");
const cursor = ansi(process.stdout);

console.clear();
cursor.goto(20, 10);
cursor.bg.green();
cursor.write(" ");
cursor.bg.reset();
cursor.goto(1, 23);
