snake_library(check PUBLIC snake_lesson snake_play snake_runner)
