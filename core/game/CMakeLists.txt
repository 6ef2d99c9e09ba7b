snake_library(game)
