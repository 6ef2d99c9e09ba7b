const canvas = document.getElementById("game");
const pen = canvas.getContext("2d");
const size = 30;

function drawCell(x, y, colour) {
    pen.fillStyle = colour;
    pen.fillRect(x * size, y * size, size, size);
}

drawCell(4, 5, "green");
