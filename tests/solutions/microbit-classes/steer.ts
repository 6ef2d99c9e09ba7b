enum Heading { Up, Right, Down, Left }
enum Phase { Waiting, Playing }

const PACE = 1000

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

    advance() {
        this.cells.push(this.ahead())
        this.cells.shift()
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

    constructor() {
        this.reset()
    }

    reset() {
        this.snake = new Snake()
        this.phase = Phase.Waiting
        basic.showIcon(IconNames.Snake, 0)
    }

    press(quarters: number) {
        if (this.phase == Phase.Waiting) {
            this.phase = Phase.Playing
        } else {
            this.snake.turn(quarters)
        }
    }

    draw() {
        basic.clearScreen()
        this.snake.draw()
    }

    playRound() {
        if (this.phase != Phase.Playing) return
        this.snake.advance()
        this.draw()
        basic.pause(PACE)
    }
}

const snakeGame = new SnakeGame()

input.onButtonPressed(Button.A, () => snakeGame.press(-1))
input.onButtonPressed(Button.B, () => snakeGame.press(1))
basic.forever(() => snakeGame.playRound())
