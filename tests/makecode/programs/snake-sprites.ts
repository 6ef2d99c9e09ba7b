// Model-written, as the blocks editor would spell it: sprites, and `let` lines after the handlers.
input.onButtonPressed(Button.A, function () {
    head.turn(Direction.Left, 90)
})
input.onButtonPressed(Button.B, function () {
    head.turn(Direction.Right, 90)
})
function placeApple () {
    apple.set(LedSpriteProperty.X, randint(0, 4))
    apple.set(LedSpriteProperty.Y, randint(0, 4))
}
let oldY = 0
let oldX = 0
let apple: game.LedSprite = null
let head: game.LedSprite = null
let body: game.LedSprite[] = []
head = game.createSprite(0, 3)
apple = game.createSprite(1, 3)
apple.set(LedSpriteProperty.Blink, 150)
game.setScore(0)
basic.forever(function () {
    basic.pause(683)
    oldX = head.get(LedSpriteProperty.X)
    oldY = head.get(LedSpriteProperty.Y)
    head.move(1)
    if (head.get(LedSpriteProperty.X) == oldX && head.get(LedSpriteProperty.Y) == oldY) {
        game.gameOver()
    }
    body.unshift(game.createSprite(oldX, oldY))
    body[0].set(LedSpriteProperty.Brightness, 60)
    if (head.isTouching(apple)) {
        game.addScore(1)
        placeApple()
    } else {
        body.pop().delete()
    }
    for (let part of body) {
        if (part.isTouching(head)) {
            game.gameOver()
        }
    }
})
