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
    let row = parts[2];
    let col = parts[3] + 1;
    let head = "#r" + row + "c" + col;
    $("#score").text(head);
    snake.push(head);
    paint(head, "black");
}

drawSnake("black");
setTimeout(moveSnake, 1000);
