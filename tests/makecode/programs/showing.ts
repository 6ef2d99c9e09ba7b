basic.showIcon(IconNames.Heart)
basic.showLeds(`
    # . . . #
    . # . # .
    . . # . .
    . . . . .
    # # . . #
    `)
basic.showNumber(7)
basic.showString("")
basic.showArrow(ArrowNames.SouthWest)
basic.showNumber(42)
basic.showNumber(NaN)
basic.showString("Hi!", 40)
basic.showNumber(-1 / 3, 20)
control.inBackground(function () {
    basic.pause(333)
    led.stopAnimation()
})
basic.showString("stopped early")
basic.pause(50)
for (let icon = 0; icon <= IconNames.Scissors; icon++) {
    basic.showIcon(icon, 30)
}
