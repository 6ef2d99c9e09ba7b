$(function () {
    const $cells = $("#grid .cell");
    const $status = $("<p id='status'></p>").appendTo("body").hide();
    const at = ({ row, col }) => $cells.eq((row - 1) * 70 + col - 1);
    let body = [{ row: 10, col: 10 }];
    let step = { row: 0, col: 1 };
    let ticks = 0;

    $cells.filter((i, cell) => /^r1c\d$/.test(cell.id)).addClass("wall").css("background-color", "gray");
    $(window).on("keydown.snake", ({ key, originalEvent }) => {
        step = { ArrowUp: { row: -1, col: 0 }, ArrowDown: { row: 1, col: 0 }, ArrowLeft: { row: 0, col: -1 }, ArrowRight: { row: 0, col: 1 } }[key] || step;
        if (originalEvent.code === "Space") $status.text(`Space at ${at(body[0]).attr("id")}`).show();
    });
    const timer = setInterval(() => {
        body = [{ row: body[0].row + step.row, col: body[0].col + step.col }, ...body].slice(0, 5);
        $(".snake").removeClass("snake").removeAttr("style");
        $.each(body, (i, part) => void at(part).addClass("snake").data("age", i).css("background-color", `rgb(0, ${250 - i * 40}, 0)`));
        if (++ticks < 20) return;
        clearInterval(timer);
        $(window).off("keydown.snake");
        $(".snake, .wall").not(".wall").each(function () { if ($(this).hasClass("snake")) this.style.background = "red"; });
        $("#score").text(`${$(".wall").length} walls, ${$("#grid").children().length} cells, tail ${at(body[4]).data("age")}`);
    }, 210);
});
