window.onload = function () {
    canv = document.getElementById("gc")
    canv.width = canv.height = 500
    ctx = canv.getContext("2d")
    document.onkeyup = keyPush
    timer = setInterval(game, 1000 / 5)
}
px = py = 3; gs = 50; tc = 10; ax = 5; ay = 3; xv = 1; yv = 0
trail = []; tail = 4
function game() {
    px += xv; py += yv
    if (px < 0 || px >= tc || py < 0 || py >= tc) { clearInterval(timer); alert("Game over: " + tail); return }
    ctx.fillStyle = "black"; ctx.fillRect(0, 0, canv.width, canv.height)
    ctx.fillStyle = "lime"; ctx.strokeStyle = "darkgreen"
    for (var i = 0; i < trail.length; i++) {
        ctx.fillRect(trail[i].x * gs, trail[i].y * gs, gs - 2, gs - 2)
        ctx.strokeRect(trail[i].x * gs, trail[i].y * gs, gs - 2, gs - 2)
    }
    trail.push({ x: px, y: py })
    while (trail.length > tail) trail.shift()
    if (ax == px && ay == py) {
        document.getElementById("score").innerText = ++tail
        ax = Math.floor(Math.random() * tc); ay = ~~(Math.random() * tc)
    }
    ctx.fillStyle = "#f00"; ctx.fillRect(ax * gs, ay * gs, gs - 2, gs - 2)
}
function keyPush(evt) {
    switch ((evt || window.event).keyCode) {
        case 37: xv = -1; yv = 0; break
        case 38: case 87: xv = 0; yv = -1; break
        case 39: xv = 1; yv = 0; break
        case 40: xv = 0; yv = 1; break
    }
}
