// A cell's number is y * 5 + x. The head comes first.
let snake = [12, 17]
let x = 2
let y = 2
let dx = 0
let dy = -1

function plotCell(cell: number) {
    if (cell >= 0) {
        led.plot(cell % 5, Math.idiv(cell, 5))
    }
}

function draw() {
    basic.clearScreen()
    for (let cell of snake) {
        plotCell(cell)
    }
}

function move() {
    x += dx
    y += dy
    if (x < 0 || x > 4 || y < 0 || y > 4) {
        snake.unshift(-1) // off the board
    } else {
        snake.unshift(y * 5 + x)
    }
    snake.pop()
}

basic.forever(function () {
    draw()
    move()
    basic.pause(1000)
})
