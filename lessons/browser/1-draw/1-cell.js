$("#r25c35").css("background-color", "black");
