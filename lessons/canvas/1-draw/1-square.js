const canvas = document.getElementById("game");
const pen = canvas.getContext("2d");

pen.fillStyle = "green";
pen.fillRect(120, 150, 30, 30);
