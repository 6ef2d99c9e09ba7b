// Every bounce, from each cell of the edge in each direction.
game.pause()
let probe = game.createSprite(0, 0)
for (let degrees = -135; degrees <= 180; degrees += 45) {
    let turns = ""
    for (let cell = 0; cell < 25; cell++) {
        probe.goTo(cell % 5, Math.idiv(cell, 5))
        probe.setDirection(degrees)
        probe.ifOnEdgeBounce()
        turns += probe.direction() + ","
    }
    console.log(turns)
    pause(50)
}
for (let angle of [30, 100, -10, -180, 270, 400, -400, 725]) {
    probe.set(LedSpriteProperty.Direction, angle)
    probe.turn(Direction.Left, 45)
    console.log(probe.get(LedSpriteProperty.Direction))
}
probe.delete()
console.log(`${probe.isDeleted()} ${probe.isTouchingEdge()} ${game.isPaused()} ${game.isRunning()}`)
pause(103)
game.resume()

let ball = game.createSprite(-3, 1)
let lamp = game.createSprite(2, 2)
let dim = game.createSprite(9, 9)
ball.turnRight(45)
lamp.setBlink(300)
dim.change(LedSpriteProperty.Brightness, -200)
led.plot(4, 0)
for (let i = 0; i < 12; i++) {
    pause(211)
    ball.move(1)
    ball.ifOnEdgeBounce()
    if (ball.isTouching(lamp)) console.log("touch " + i)
}
lamp.off()
dim.changeXBy(-2)
dim.setY(0.5)
basic.showIcon(IconNames.Heart)
pause(307)
dim.on()
