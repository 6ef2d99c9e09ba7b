find_package(nlohmann_json 3.11 REQUIRED)
# Static where possible, since each library that is loaded delays a sketch's start.
find_library(B64 NAMES libb64.a b64 REQUIRED)

# The numbers that this board shares with the boards' scripts, as C++ constants.
set(limits ${PROJECT_SOURCE_DIR}/core/sandbox/common/limits.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${limits})
file(READ ${limits} members)
string(REGEX REPLACE "\"([A-Za-z]+)\": ([0-9]+),?" "constexpr int \\1 = \\2;" constants "${members}")
file(CONFIGURE OUTPUT sharedlimits.h CONTENT "#pragma once\nnamespace snake ${constants}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(snake-school-sketch ${sources})
target_include_directories(snake-school-sketch PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(snake-school-sketch PRIVATE snake_child nlohmann_json::nlohmann_json ${B64})
# A sketch calls the board at every statement, so this is optimised in every build.
target_compile_options(snake-school-sketch PRIVATE -O2)
if(WIN32)
    # MinGW cannot write exception tables for a function that is called in Linux's way.
    target_compile_options(snake-school-sketch PRIVATE -fno-exceptions)
    # Windows might otherwise put its own heap where a sketch's memory belongs.
    target_link_options(snake-school-sketch PRIVATE -Wl,--disable-high-entropy-va)
endif()
set_target_properties(snake-school-sketch PROPERTIES UNITY_BUILD OFF)
snake_warnings(snake-school-sketch)

# What the compiler reads ahead of every sketch.
file(GLOB shim CONFIGURE_DEPENDS shim/*.h shim/*.txt)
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
