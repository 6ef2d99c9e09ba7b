snake_library(progress PUBLIC snake_lesson)
set_target_properties(snake_progress PROPERTIES AUTOMOC ON)
