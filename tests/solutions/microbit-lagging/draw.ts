// A cell's number is y * 5 + x. The head comes first.
let snake = [12, 17]

function plotCell(cell: number) {
    led.plot(cell % 5, Math.idiv(cell, 5))
}

function draw() {
    for (let cell of snake) {
        plotCell(cell)
    }
}

basic.forever(function () {
    draw()
    basic.pause(1000)
})
