#!/usr/bin/env node
"use strict";
const keypress = require("keypress");
const { EventEmitter } = require("events");

class Snake extends EventEmitter {
    constructor() {
        super();
        this.title = "SNAKE";
        this.rows = 10;
        this.columns = 16;
        this.body = [{ x: 3, y: 3 }];
        this.way = "right";
        this.food = { x: 5, y: 3 };
    }

    step() {
        const [{ x, y }] = this.body;
        const head = { x: x + (this.way === "right") - (this.way === "left"), y: y + (this.way === "down") - (this.way === "up") };
        if (head.x < 0 || head.y < 0 || head.x >= this.columns || head.y >= this.rows) return this.emit("dead", this.body.length);
        this.body.unshift(head);
        if (head.x !== this.food.x || head.y !== this.food.y) this.body.pop();
        else this.food = { x: Math.floor(Math.random() * this.columns), y: Math.floor(Math.random() * this.rows) };
        this.draw();
    }

    draw() {
        const field = Array(this.rows).fill().map(() => Array(this.columns).fill("·"));
        field[this.food.y][this.food.x] = "♥";
        this.body.forEach(({ x, y }) => (field[y][x] = "█"));
        console.clear();
        console.log("%s %d", this.title, this.body.length);
        console.log(field.map(row => row.join("")).join("\n"));
    }
}

if (require.main === module) {
    const snake = new Snake();
    keypress(process.stdin);
    process.stdin.on("keypress", (ch, key) => {
        if (key && key.ctrl && key.name == "c") process.exit();
        if (["up", "down", "left", "right"].includes(key?.name)) snake.way = key.name;
    });
    process.stdin.setRawMode(true);
    process.stdin.resume();
    const timer = setInterval(snake.step.bind(snake), 150);
    snake.once("dead", length => {
        clearInterval(timer);
        console.log("Game over", { length });
        process.exit(0);
    });
}
module.exports = Snake;
