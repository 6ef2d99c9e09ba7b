let snake = ["#r25c33", "#r25c34", "#r25c35"];
let rowStep = 0;
let colStep = 1;
let movedRows = 0;
let movedCols = 1;

function paint(id, colour) {
    $(id).css("background-color", colour);
}

function drawSnake(colour) {
    for (let id of snake) {
        paint(id, colour);
    }
}

function wrap(place, size) {
    if (place < 1) {
        return size;
    }
    if (place > size) {
        return 1;
    }
    return place;
}

function moveSnake() {
    movedRows = rowStep;
    movedCols = colStep;
    let last = snake[snake.length - 1];
    let parts = last.split(/\D/);
    let row = parseInt(parts[2]) + rowStep;
    let col = parseInt(parts[3]) + colStep;
    row = wrap(row, 50);
    col = wrap(col, 70);
    let head = "#r" + row + "c" + col;
    snake.push(head);
    paint(snake[0], "white");
    snake.splice(0, 1);
    paint(head, "black");
}

function turn(rows, cols) {
    if (rows === -movedRows && cols === -movedCols) {
        return;
    }
    rowStep = rows;
    colStep = cols;
}

function onKey(event) {
    if (event.key === "ArrowUp") {
        turn(-1, 0);
    }
    if (event.key === "ArrowDown") {
        turn(1, 0);
    }
    if (event.key === "ArrowLeft") {
        turn(0, -1);
    }
    if (event.key === "ArrowRight") {
        turn(0, 1);
    }
}

$(document).on("keydown", onKey);
drawSnake("black");
setInterval(moveSnake, 200);
