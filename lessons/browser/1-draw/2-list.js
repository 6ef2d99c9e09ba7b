let snake = ["#r25c33", "#r25c34", "#r25c35"];

for (let id of snake) {
    $(id).css("background-color", "black");
}
