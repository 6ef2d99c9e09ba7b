class Cell {
    x: number
    y: number

    constructor(x: number, y: number) {
        this.x = x
        this.y = y
    }
}

class Snake {
    // The tail comes first and the head last.
    cells: Cell[]

    constructor() {
        this.cells = [new Cell(2, 3), new Cell(2, 2)]
    }

    draw() {
        for (const cell of this.cells) {
            led.plot(cell.x, cell.y)
        }
    }
}

const snake = new Snake()
snake.draw()
