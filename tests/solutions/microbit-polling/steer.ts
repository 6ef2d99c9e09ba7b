const START = 0
const SPILLER = 1
const STARTTEMPO = 700

let slangeX = [2, 2, 2]
let slangeY = [2, 3, 4]
let retningX = 0
let retningY = -1
let forrigeFlytt = input.runningTime()
let tilstand = START
// -1 is left, 1 is right, 0 is straight on.
let onsketSving = 0

function tegn() {
    basic.clearScreen()
    for (let i = 0; i < slangeX.length; i++) {
        led.plot(slangeX[i], slangeY[i])
    }
}

function visStartskjerm() {
    basic.showIcon(IconNames.Snake, 0)
    tilstand = START
}

function nyttSpill() {
    slangeX = [2, 2, 2]
    slangeY = [2, 3, 4]
    retningX = 0
    retningY = -1
    onsketSving = 0
    forrigeFlytt = input.runningTime()
    tilstand = SPILLER
    tegn()
}

function trykk(side: number) {
    if (tilstand == START) {
        nyttSpill()
    } else if (tilstand == SPILLER && onsketSving == 0) {
        onsketSving = side
    }
}

function sving() {
    if (onsketSving != 0) {
        let gammelX = retningX
        retningX = -retningY * onsketSving
        retningY = gammelX * onsketSving
        onsketSving = 0
    }
}

function flytt() {
    sving()
    let x = slangeX[0] + retningX
    let y = slangeY[0] + retningY
    slangeX.unshift(x)
    slangeY.unshift(y)
    slangeX.pop()
    slangeY.pop()
    tegn()
}

input.onButtonPressed(Button.A, function () {
    trykk(-1)
})

input.onButtonPressed(Button.B, function () {
    trykk(1)
})

visStartskjerm()

basic.forever(function () {
    let klokka = input.runningTime()
    if (tilstand == SPILLER && klokka - forrigeFlytt >= STARTTEMPO) {
        forrigeFlytt = klokka
        flytt()
    }
})
