"use strict";
const DIRECTIONS = Object.freeze({ ArrowUp: [0, -1], KeyW: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] });

class Game {
    static SIZE = 30;
    #body = [[2, 2], [1, 2]];
    #heading = [1, 0];
    #food = [4, 2];
    #paused = false;

    constructor(canvas) {
        this.ctx = canvas.getContext("2d");
        this.best = Number(localStorage.getItem("best")) || 0;
        canvas.style.backgroundColor = "#223";
        window.addEventListener("keydown", this);
    }

    handleEvent(event) {
        event.preventDefault();
        if (event.code === "Space") this.#paused = !this.#paused;
        this.#heading = DIRECTIONS[event.code] ?? this.#heading;
    }

    async run() {
        while (this.#paused || this.#move()) {
            this.#draw();
            await new Promise(resolve => setTimeout(resolve, 180));
        }
        localStorage.best = Math.max(this.best, this.#body.length);
        this.ctx.fillStyle = "rgb(90 0 0)";
        this.ctx.fillRect(0, 120, 300, 60);
        this.ctx.font = "bold 20px Arial";
        this.ctx.textAlign = "center";
        this.ctx.fillText(`Best: ${localStorage.getItem("best")}`, 150, 150);
    }

    #move() {
        const head = this.#body[0].map((value, i) => value + this.#heading[i]);
        this.#body = [head, ...this.#body];
        if (`${head}` === `${this.#food}`) this.#food = Array.from({ length: 2 }, () => (Math.random() * 10) | 0);
        else this.#body.pop();
        return head.every(value => value >= 0 && value < 10);
    }

    #draw() {
        const { ctx } = this;
        ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
        ctx.save();
        ctx.scale(Game.SIZE, Game.SIZE);
        for (const [i, [x, y]] of this.#body.entries()) {
            ctx.fillStyle = i ? "seagreen" : "gold";
            ctx.beginPath();
            ctx.roundRect(x, y, 1, 1, 0.3);
            ctx.fill();
        }
        ctx.translate(...this.#food);
        ctx.beginPath();
        ctx.arc(0.5, 0.5, 0.4, 0, Math.PI * 2);
        ctx.fillStyle = "crimson";
        ctx.fill();
        ctx.restore();
        ctx.lineWidth = 6;
        ctx.strokeStyle = "silver";
        ctx.beginPath();
        ctx.moveTo(0, 285);
        ctx.lineTo(this.#body.length * Game.SIZE, 285);
        ctx.stroke();
    }
}

document.addEventListener("DOMContentLoaded", () => new Game(document.querySelector("canvas")).run());
