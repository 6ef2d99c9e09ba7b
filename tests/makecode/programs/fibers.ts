basic.forever(function () {
    console.log("forever")
    basic.pause(1000)
})
loops.everyInterval(701, function () {
    console.log("interval")
    basic.pause(300)
})
control.inBackground(function () {
    console.log("background")
})
input.onButtonPressed(Button.A, function () {
    console.log("replaced")
})
input.onButtonPressed(Button.A, function () {
    console.log("A starts")
    basic.pause(903)
    console.log("A ends")
})
input.onButtonPressed(Button.B, function () {
    console.log("B starts")
    basic.pause(2507)
    console.log("B ends")
})
console.log("main " + input.runningTime())
