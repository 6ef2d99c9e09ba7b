snake_library(runner PUBLIC snake_program)
set_target_properties(snake_runner PROPERTIES AUTOMOC ON)
