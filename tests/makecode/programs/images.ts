let wide = images.createBigImage(`
    # . . . . . . . . #
    . # . . . . . . # .
    . . # . . # # # . .
    . . . # . . . . . .
    # # . . # . . . . #
    `)
console.log(`${wide.width()} ${wide.height()} ${wide.pixelBrightness(1, 1)} ${wide.pixelBrightness(-1, 9)}`)
wide.showImage(3)
wide.showImage(-2, 100)
for (let stride of [1, 0, 3, 7, -1, -2]) wide.scrollImage(stride, 50)
wide.plotFrame(0)
pause(100)
let shot = led.screenshot()
shot.setPixelBrightness(4, 0, 90)
shot.setPixelBrightness(7, 0, 90)
shot.setPixel(0, 0, false)
if (shot.pixel(1, 1) && !shot.pixel(0, 0)) console.log("copied")
images.iconImage(IconNames.Snake).showImage(0)
images.arrowImage(images.arrowNumber(ArrowNames.West)).showImage(1)
shot.plotImage()
pause(100)
control.inBackground(() => wide.plotImage(5))
basic.showString("ab", 20)
pause(100)
shot.clear()
shot.showImage(0)
