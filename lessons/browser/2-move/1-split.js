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
    $("#score").text(parts[2] + "," + parts[3]);
}

drawSnake("black");
moveSnake();
