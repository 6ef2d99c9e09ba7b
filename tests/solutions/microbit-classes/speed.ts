enum Heading { Up, Right, Down, Left }
enum Phase { Waiting, Starting, Playing, Over }

const SIZE = 5
const START_PACE = 1000
const FASTEST_PACE = 150

class Cell {
    x: number
    y: number

    constructor(x: number, y: number) {
        this.x = x
        this.y = y
    }

    neighbour(heading: Heading): Cell {
        switch (heading) {
            case Heading.Up: return new Cell(this.x, this.y - 1)
            case Heading.Right: return new Cell(this.x + 1, this.y)
            case Heading.Down: return new Cell(this.x, this.y + 1)
            default: return new Cell(this.x - 1, this.y)
        }
    }

    isOnBoard(): boolean {
        return this.x >= 0 && this.x < SIZE && this.y >= 0 && this.y < SIZE
    }

    equals(other: Cell): boolean {
        return this.x == other.x && this.y == other.y
    }
}

class Snake {
    // The tail comes first and the head last.
    cells: Cell[]
    heading: Heading
    hasTurned: boolean

    constructor() {
        this.cells = [new Cell(2, 3), new Cell(2, 2)]
        this.heading = Heading.Up
        this.hasTurned = false
    }

    turn(quarters: number) {
        if (this.hasTurned) return
        this.heading = (this.heading + quarters + 4) % 4
        this.hasTurned = true
    }

    ahead(): Cell {
        return this.cells[this.cells.length - 1].neighbour(this.heading)
    }

    covers(cell: Cell): boolean {
        return this.cells.some(part => part.equals(cell))
    }

    // The tail moves out of the way, so its cell is safe.
    wouldBite(cell: Cell): boolean {
        return this.covers(cell) && !this.cells[0].equals(cell)
    }

    advance(grow: boolean) {
        this.cells.push(this.ahead())
        if (!grow) this.cells.shift()
        this.hasTurned = false
    }

    draw() {
        for (const cell of this.cells) {
            led.plot(cell.x, cell.y)
        }
    }
}

class SnakeGame {
    phase: Phase
    snake: Snake
    food: Cell
    pace: number

    constructor() {
        this.reset()
    }

    reset() {
        this.snake = new Snake()
        this.placeFood()
        this.pace = START_PACE
        this.phase = Phase.Waiting
        basic.showIcon(IconNames.Snake, 0)
    }

    press(quarters: number) {
        if (this.phase == Phase.Waiting) {
            this.phase = Phase.Starting
        } else if (this.phase == Phase.Playing) {
            this.snake.turn(quarters)
        }
    }

    placeFood() {
        const free: Cell[] = []
        for (let y = 0; y < SIZE; y++) {
            for (let x = 0; x < SIZE; x++) {
                const cell = new Cell(x, y)
                if (!this.snake.covers(cell)) free.push(cell)
            }
        }
        this.food = free.length > 0 ? free[randint(0, free.length - 1)] : null
    }

    blinkFood() {
        if (this.phase != Phase.Playing || !this.food) return
        if (input.runningTime() % 500 > 250) {
            led.plot(this.food.x, this.food.y)
        } else {
            led.unplot(this.food.x, this.food.y)
        }
    }

    draw() {
        basic.clearScreen()
        this.snake.draw()
        this.blinkFood()
    }

    lose() {
        this.phase = Phase.Over
        music.startMelody(music.builtInMelody(Melodies.Wawawawaa), MelodyOptions.Once)
        basic.showIcon(IconNames.Skull, 0)
        basic.pause(2000)
        this.reset()
    }

    win() {
        this.phase = Phase.Over
        basic.showIcon(IconNames.Happy, 0)
        basic.pause(2000)
        this.reset()
    }

    playRound() {
        // Blinking waits for the first round, or it would spoil the start screen.
        if (this.phase == Phase.Starting) this.phase = Phase.Playing
        if (this.phase != Phase.Playing) return
        const next = this.snake.ahead()
        if (!next.isOnBoard() || this.snake.wouldBite(next)) {
            this.lose()
            return
        }
        const eats = next.equals(this.food)
        this.snake.advance(eats)
        if (eats) {
            this.placeFood()
            this.pace *= 0.95
        }
        this.pace = Math.max(FASTEST_PACE, this.pace - 5)
        this.draw()
        music.playTone(Note.C5, 20)
        if (eats) music.startMelody(music.builtInMelody(Melodies.BaDing), MelodyOptions.Once)
        basic.pause(this.pace)
        if (!this.food) this.win()
    }
}

const snakeGame = new SnakeGame()

input.onButtonPressed(Button.A, () => snakeGame.press(-1))
input.onButtonPressed(Button.B, () => snakeGame.press(1))
basic.forever(() => snakeGame.playRound())
basic.forever(() => snakeGame.blinkFood())
