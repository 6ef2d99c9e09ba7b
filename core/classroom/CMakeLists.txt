find_path(ARGON2_INCLUDE_DIR argon2.h REQUIRED)
find_library(ARGON2 argon2 REQUIRED)
find_library(CSV csv REQUIRED)

snake_library(classroom PUBLIC snake_play snake_progress snake_runner PRIVATE ${ARGON2} ${CSV})
target_include_directories(snake_classroom SYSTEM PRIVATE ${ARGON2_INCLUDE_DIR})
set_target_properties(snake_classroom PROPERTIES AUTOMOC ON)
