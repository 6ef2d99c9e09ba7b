// Model-written, as a programmer would: classes with static members, enums and union types.
enum Heading { North, East, South, West }
const enum Phase { Playing, Lost }
type Turn = "left" | "right";

class Point {
    static readonly STEPS = [new Point(0, -1), new Point(1, 0), new Point(0, 1), new Point(-1, 0)];

    constructor(public x: number, public y: number) { }

    static random(): Point {
        return new Point(Math.randomRange(0, 4), Math.randomRange(0, 4));
    }

    plus(other: Point): Point {
        return new Point((this.x + other.x + 5) % 5, (this.y + other.y + 5) % 5);
    }

    equals(other: Point): boolean {
        return this.x === other.x && this.y === other.y;
    }
}

class Snake {
    private parts: Point[] = [new Point(1, 2), new Point(0, 2)];
    private heading = Heading.East;

    constructor() { }

    get head(): Point {
        return this.parts[0];
    }

    turn(side: Turn) {
        this.heading = ((this.heading + (side === "left" ? 3 : 1)) % 4) as Heading;
    }

    covers(point: Point): boolean {
        return this.parts.some(part => part.equals(point));
    }

    advance(food: Point): Phase {
        const next = this.head.plus(Point.STEPS[this.heading]);
        if (!next.equals(food)) this.parts.pop();
        if (this.covers(next)) return Phase.Lost;
        this.parts.insertAt(0, next);
        return Phase.Playing;
    }

    draw() {
        this.parts.forEach((part, i) => led.plotBrightness(part.x, part.y, i ? 80 : 255));
    }
}

class World {
    static snake = new Snake();
    static food = new Point(2, 2);

    static tick() {
        switch (World.snake.advance(World.food)) {
            case Phase.Lost:
                game.gameOver();
                break;
            default:
                if (World.snake.head.equals(World.food)) World.feed();
        }
        basic.clearScreen();
        World.snake.draw();
        led.plot(World.food.x, World.food.y);
    }

    private static feed() {
        game.setScore(game.score() + 1);
        music.play(music.tonePlayable(Note.C5, 40), music.PlaybackMode.InBackground);
        console.log(JSON.stringify({ score: game.score() }));
        do {
            World.food = Point.random();
        } while (World.snake.covers(World.food));
    }
}

input.onButtonPressed(Button.A, () => World.snake.turn("left"));
input.onButtonPressed(Button.B, () => World.snake.turn("right"));
input.onLogoEvent(TouchButtonEvent.Pressed, () => console.log(`score ${game.score()}`));
loops.everyInterval(450, () => World.tick());
