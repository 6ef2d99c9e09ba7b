cmake_minimum_required(VERSION 3.25)
project(SnakeSchool VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(SNAKE_FUZZ "Build snake-fuzz, which needs the flags of the fuzz preset" OFF)
option(SNAKE_WERROR "Treat compiler warnings in the source as errors" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Svg Multimedia LinguistTools
    OPTIONAL_COMPONENTS TextToSpeech)
find_package(PkgConfig REQUIRED)
find_program(ESBUILD esbuild REQUIRED)
find_program(NODE NAMES node nodejs REQUIRED)

include(NpmPackages)
include(SnakeTargets)

add_subdirectory(core)
add_subdirectory(lessons)
add_subdirectory(translations)
add_subdirectory(app)
include(Packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
