const canvas = document.getElementById("game");
const pen = canvas.getContext("2d");
const size = 30;
let snake = [
    { x: 4, y: 5 },
    { x: 3, y: 5 },
    { x: 2, y: 5 },
    { x: 1, y: 5 },
    { x: 0, y: 5 },
];

function drawCell(x, y, colour) {
    pen.fillStyle = colour;
    pen.fillRect(x * size, y * size, size, size);
}

for (const cell of snake) {
    drawCell(cell.x, cell.y, "green");
}
