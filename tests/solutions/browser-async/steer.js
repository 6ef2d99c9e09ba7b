// No jQuery and no timer: one async loop, with the head first and in a colour of its own.
const ARROWS = new Map([["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]], ["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]]]);
const nap = ms => new Promise(done => setTimeout(done, ms));
const parts = Array.from({ length: 8 }, (_, i) => ({ row: 24, column: 34 - i }));
let going = ARROWS.get("ArrowRight");
let wanted = going;

function colour({ row, column }, name) {
    document.getElementById(`r${row + 1}c${column + 1}`).style.backgroundColor = name;
}

async function play() {
    let wait = 150;
    parts.forEach((part, i) => colour(part, i ? "teal" : "navy"));
    for (;;) {
        await nap(wait);
        going = wanted;
        const head = { row: (parts[0].row + going[0] + 50) % 50, column: (parts[0].column + going[1] + 70) % 70 };
        colour(parts[0], "teal");
        colour(head, "navy");
        parts.unshift(head);
        colour(parts.pop(), "");
    }
}

addEventListener("keydown", event => {
    const arrow = ARROWS.get(event.code);
    if (arrow && arrow[0] + going[0] !== 0) wanted = arrow;
});
window.addEventListener("load", play);
