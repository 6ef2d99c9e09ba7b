// A cell's number is y * 5 + x. The head comes first.
let snake = [12, 17]
let x = 2
let y = 2
let dx = 0
let dy = -1
let turned = false
let playing = false
let crashed = false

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
    turned = false
    if (x < 0 || x > 4 || y < 0 || y > 4) {
        crashed = true
        return
    }
    snake.unshift(y * 5 + x)
    music.playTone(Note.C5, 20)
    snake.pop()
}

function newGame() {
    snake = [12, 17]
    x = 2
    y = 2
    dx = 0
    dy = -1
    turned = false
    crashed = false
    playing = true
}

function endGame(icon: IconNames) {
    basic.showIcon(icon, 2000)
    playing = false
    basic.showIcon(IconNames.Snake, 0)
}

// side is -1 for left and 1 for right.
function press(side: number) {
    if (!playing) {
        newGame()
    } else if (!turned) {
        let oldDx = dx
        dx = -side * dy
        dy = side * oldDx
        turned = true
    }
}

input.onButtonPressed(Button.A, function () {
    press(-1)
})
input.onButtonPressed(Button.B, function () {
    press(1)
})

basic.showIcon(IconNames.Snake, 0)

basic.forever(function () {
    if (!playing) {
        return
    }
    if (crashed) {
        music.startMelody(music.builtInMelody(Melodies.Wawawawaa), MelodyOptions.Once)
        endGame(IconNames.Skull)
        return
    }
    draw()
    move()
    basic.pause(1000)
})
