let snake = [2, 2, 2, 3]

led.plot(snake[0], snake[1])
led.plot(snake[2], snake[3])
