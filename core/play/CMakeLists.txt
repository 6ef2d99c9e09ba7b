snake_library(play PUBLIC snake_base snake_game)
set_target_properties(snake_play PROPERTIES AUTOMOC ON)
