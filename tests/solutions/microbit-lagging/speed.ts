// A cell's number is y * 5 + x. The head comes first.
let snake = [12, 17]
let x = 2
let y = 2
let dx = 0
let dy = -1
let turned = false
let playing = false
let crashed = false
let food = -1
let shownFood = -1 // the screen is one move behind the game
let pace = 1000

function plotCell(cell: number) {
    if (cell >= 0) {
        led.plot(cell % 5, Math.idiv(cell, 5))
    }
}

function blinkFood() {
    if (input.runningTime() % 500 > 250) {
        plotCell(shownFood)
    } else if (shownFood >= 0) {
        led.unplot(shownFood % 5, Math.idiv(shownFood, 5))
    }
}

function draw() {
    basic.clearScreen()
    for (let cell of snake) {
        plotCell(cell)
    }
    shownFood = food
    blinkFood()
}

function placeFood() {
    let free: number[] = []
    for (let cell = 0; cell < 25; cell++) {
        if (snake.indexOf(cell) < 0) {
            free.push(cell)
        }
    }
    food = free.length > 0 ? free[randint(0, free.length - 1)] : -1
}

function move() {
    x += dx
    y += dy
    turned = false
    if (x < 0 || x > 4 || y < 0 || y > 4 || snake.indexOf(y * 5 + x) >= 0) {
        crashed = true
        return
    }
    snake.unshift(y * 5 + x)
    music.playTone(Note.C5, 20)
    if (snake[0] == food) {
        music.startMelody(music.builtInMelody(Melodies.BaDing), MelodyOptions.Once)
        placeFood()
        pace *= 0.95
    } else {
        snake.pop()
    }
    pace = Math.max(150, pace - 5)
}

function newGame() {
    snake = [12, 17]
    x = 2
    y = 2
    dx = 0
    dy = -1
    turned = false
    crashed = false
    pace = 1000
    placeFood()
    playing = true
}

function endGame(icon: IconNames) {
    shownFood = -1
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
    if (snake.length == 25) {
        basic.pause(1000)
        endGame(IconNames.Happy)
        return
    }
    move()
    basic.pause(pace)
})

basic.forever(function () {
    blinkFood()
})
