enum Heading { Up, Down = 5 }

namespace walker {
    export function walk(x: number): number {
        basic.pause(10)
        led.plot(x, 0)
        return x
    }
}

class Body {
    static made = 0
    constructor(public x: number) {
        Body.made++
        walker.walk(x)
    }
    get slowX(): number {
        return walker.walk(this.x)
    }
    draw() {
        led.plot(this.x, 1)
        basic.pause(15)
    }
}

class Head extends Body {
    draw() {
        super.draw()
        led.plot(this.x, 2)
    }
}

function early() {
    console.log("" + late)
}

early()
let late = Heading.Down
basic.forever(function () {
    led.toggle(4, 4)
    basic.pause(987)
})
const bodies: Body[] = [new Body(0), new Head(1)]
bodies.forEach(body => body.draw())
console.log(bodies[1].slowX + Body.made)
console.log([1, 2, 3].map(x => walker.walk(x) * 2).filter(x => walker.walk(x) > 2).join(","))
console.log([1, 2, 3].reduce((sum, x) => sum + walker.walk(x), 0))
console.log("" + [1, 2].some(x => walker.walk(x) == 1) + [1, 2].every(x => walker.walk(x) == 1))
