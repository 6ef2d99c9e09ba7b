peg(4, 5)
