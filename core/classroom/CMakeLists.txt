find_library(CSV csv REQUIRED)

snake_library(classroom PUBLIC snake_progress snake_runner PRIVATE ${CSV})
set_target_properties(snake_classroom PROPERTIES AUTOMOC ON)
