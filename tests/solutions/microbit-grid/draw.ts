// age[y * 5 + x] is 0 for an empty cell, 1 for the head, 2 for the part behind it, and so on.
let age: number[] = []

function newGame() {
    age = []
    for (let i = 0; i < 25; i++) {
        age.push(0)
    }
    age[2 * 5 + 2] = 1
    age[3 * 5 + 2] = 2
    for (let cell = 0; cell < 25; cell++) {
        if (age[cell] > 0) {
            led.plot(cell % 5, Math.idiv(cell, 5))
        }
    }
}

newGame()
