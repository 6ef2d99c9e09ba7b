snake_library(shelf PUBLIC snake_check)
set_target_properties(snake_shelf PROPERTIES AUTOMOC ON)
