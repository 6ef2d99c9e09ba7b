let snake = ["#r25c33", "#r25c34", "#r25c35"];

function paint(id, colour) {
    $(id).css("background-color", colour);
}

function drawSnake(colour) {
    for (let id of snake) {
        paint(id, colour);
    }
}

function moveSnake() {
    let last = snake[snake.length - 1];
    let parts = last.split(/\D/);
    let row = parseInt(parts[2]) + 1;
    let col = parseInt(parts[3]);
    let head = "#r" + row + "c" + col;
    snake.push(head);
    paint(snake[0], "white");
    snake.splice(0, 1);
    paint(head, "black");
}

drawSnake("black");
setInterval(moveSnake, 200);
