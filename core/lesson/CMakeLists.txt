find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
snake_library(lesson PUBLIC snake_base PRIVATE snake_lessons)
target_include_directories(snake_lesson SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
set_target_properties(snake_lesson PROPERTIES AUTOMOC ON)
