snake_library(check PUBLIC snake_lesson snake_play snake_runner)
set_target_properties(snake_check PROPERTIES AUTOMOC ON)
