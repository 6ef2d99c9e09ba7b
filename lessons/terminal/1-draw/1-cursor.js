const ansi = require("ansi");
const cursor = ansi(process.stdout);

console.clear();
cursor.goto(20, 10);
cursor.write("Hello");
