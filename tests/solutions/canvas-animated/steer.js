// Timed by animation frames, on a dark ground, with a queue of turns.
const view = document.querySelector("#game").getContext("2d");
const HEADINGS = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const body = [50, 51, 52, 53, 54, 55];
const wishes = [];
let heading = HEADINGS[39];
let movedAt = 0;

function piece(n, colour) {
    view.fillStyle = colour;
    view.beginPath();
    view.arc((n % 10) * 30 + 15, Math.floor(n / 10) * 30 + 15, 13, 0, 2 * Math.PI);
    view.fill();
}

function advance() {
    heading = wishes.shift() ?? heading;
    const x = (body.at(-1) % 10) + heading[0];
    const y = Math.floor(body.at(-1) / 10) + heading[1];
    body.push(y * 10 + x);
    body.shift();
}

function frame(now) {
    const wait = 400;
    if (now - movedAt >= wait) {
        movedAt = now;
        advance();
    }
    view.fillStyle = "#102030";
    view.fillRect(0, 0, 300, 300);
    body.forEach((n, i) => piece(n, i === body.length - 1 ? "lime" : "white"));
    requestAnimationFrame(frame);
}

window.onkeydown = ({ keyCode }) => {
    const wish = HEADINGS[keyCode];
    const last = wishes.at(-1) ?? heading;
    if (wish && wish[0] * last[0] + wish[1] * last[1] === 0) wishes.push(wish);
};
requestAnimationFrame(frame);
