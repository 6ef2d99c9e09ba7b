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

function draw() {
    for (const cell of snake) {
        drawCell(cell.x, cell.y, "blue");
    }
    drawCell(snake[0].x, snake[0].y, "green");
}

function move() {
    const x = snake[0].x + 1;
    const y = snake[0].y;
    snake.unshift({ x: x, y: y });
    draw();
}

draw();
setTimeout(move, 500);
