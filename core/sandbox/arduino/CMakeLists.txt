pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(snake-school-sketch ${sources} ../confinement.cpp)
target_include_directories(snake-school-sketch PRIVATE ..)
target_link_libraries(snake-school-sketch PRIVATE PkgConfig::Seccomp)
# A sketch calls the board at every statement, so this is optimised in every build. A sanitizer's
# runtime would need system calls that the board gives up.
target_compile_options(snake-school-sketch PRIVATE -O2 -fno-sanitize=all)
target_link_options(snake-school-sketch PRIVATE -fno-sanitize=all)
set_target_properties(snake-school-sketch PROPERTIES UNITY_BUILD OFF)
snake_warnings(snake-school-sketch)

# What the compiler reads ahead of every sketch.
file(GLOB shim CONFIGURE_DEPENDS shim/*.h)
snake_resources(shim ${CMAKE_CURRENT_SOURCE_DIR}/shim ${shim})
target_link_libraries(snake_program PRIVATE snake_shim)

# The lessons' sketches, so that they run where there is no compiler.
add_executable(precompile-sketches tools/precompile.cpp)
target_link_libraries(precompile-sketches PRIVATE snake_program)
snake_warnings(precompile-sketches)

file(GLOB_RECURSE lesson_sketches CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.ino)
add_custom_command(OUTPUT sketches.stamp
    COMMAND precompile-sketches ${lesson_sketches}
    COMMAND ${CMAKE_COMMAND} -E touch sketches.stamp
    DEPENDS precompile-sketches ${lesson_sketches}
    COMMENT "Compiling the lessons' sketches" VERBATIM)
add_custom_target(sketches DEPENDS sketches.stamp)
add_dependencies(sketches snake-school-sketch)
