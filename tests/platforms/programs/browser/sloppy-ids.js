var snake = ["#r20c20", "#r20c21", "#r20c22"]
direction = "right"
function sleep(ms) { return new Promise(resolve => setTimeout(resolve, ms)) }

$(r1c1).css("background", "purple")
r50c70.style.backgroundColor = "orange"
window["r2" + "c2"].setAttribute("style", "background-color: #0af")
$("#r20c25").css({ "background-color": "red", width: 10 })

$(document).keydown(function (e) {
    if (e.keyCode == 37) direction = "left"
    if (e.keyCode == 38) direction = "up"
    if (e.which == 39) direction = "right"
    if (e.which == 40) direction = "down"
})

async function play() {
    for (moves = 0; moves < 70; moves++) {
        parts = snake[snake.length - 1].split(/[^0-9]/)
        row = Number(parts[2]); col = Number(parts[3])
        if (direction == "right") col += 1; else if (direction == "left") col--
        else direction == "up" ? row -= 3 : row++
        head = "#r" + row + "c" + col
        snake.push(head)
        if ($(head).css("background-color") == "rgb(255, 0, 0)") {
            $("#r" + Math.ceil(Math.random() * 50) + "c" + Math.ceil(Math.random() * 70)).css("background-color", "red")
            $("#score").html("Length <b>" + snake.length + "</b>")
        } else $(snake.shift()).css("background-color", "white")
        $(head).css("backgroundColor", "black")
        await sleep(70)
    }
    alert("Off the grid: " + $(head).length + " " + $(undefined).length + " " + $(r20c25).css("width"))
}
$(document).ready(play)
