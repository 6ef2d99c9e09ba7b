# Each folder depends only on those above it.
add_subdirectory(base)
add_subdirectory(lesson)
add_subdirectory(program)
add_subdirectory(runner)
add_subdirectory(check)
add_subdirectory(sandbox)
