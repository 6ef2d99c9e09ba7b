find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC support/blockbuilder.cpp support/blockdriver.cpp support/monkey.cpp
    support/support.cpp support/windowdriver.cpp support/witness.cpp support/${own_system}/system.cpp)
target_include_directories(test_support PUBLIC support support/${own_system})
target_link_libraries(test_support PUBLIC snake_app Qt6::Test)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support snake-school)
set(snake_school $<TARGET_FILE:snake-school>)
set(timeout 600)
if(WIN32)
    set(timeout 2400)
    target_link_libraries(test_support PUBLIC snake_manifest)
    target_compile_options(test_support PUBLIC -Wa,-mbig-obj)
    # For the tests in Node.js, which start it as a command of Linux's.
    set(snake_school ${PROJECT_BINARY_DIR}/snake-school.sh)
    file(GENERATE OUTPUT ${snake_school} CONTENT
        "#!/bin/sh\nexec '${CMAKE_CROSSCOMPILING_EMULATOR}' '$<TARGET_FILE:snake-school-console>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

# The tests of a folder share one executable, which keeps building and linting quick.
# Each file is one Qt Test class, and one test for CTest.
add_custom_target(test_mocs)
foreach(folder core app)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*test.cpp)
    list(FILTER sources EXCLUDE REGEX "/${other_system}/[^/]*$")
    add_executable(${folder}-tests support/main.cpp ${sources})
    target_link_libraries(${folder}-tests PRIVATE test_support)
    target_precompile_headers(${folder}-tests PRIVATE <QTest>)
    # The time goes in the libraries and the children, so optimising a test only slows the build.
    target_compile_options(${folder}-tests PRIVATE -O0)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        qt_generate_moc(${source} ${moc})
        target_sources(test_mocs PRIVATE ${moc})
        set_property(SOURCE ${source} PROPERTY OBJECT_DEPENDS ${moc})
        add_test(NAME ${name} COMMAND ${folder}-tests ${name})
    endforeach()
    target_include_directories(${folder}-tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(${folder}-tests test_mocs)
endforeach()

add_subdirectory(app/toy)

add_executable(save-loop support/saveloop.cpp)
target_link_libraries(save-loop PRIVATE snake_progress)
add_dependencies(core-tests save-loop)

add_executable(class-laptop support/classlaptop.cpp)
target_link_libraries(class-laptop PRIVATE snake_classroom)
add_dependencies(core-tests class-laptop)

find_path(RAPIDCHECK_INCLUDE_DIR rapidcheck.h REQUIRED)
target_include_directories(core-tests SYSTEM PRIVATE ${RAPIDCHECK_INCLUDE_DIR})
find_library(RAPIDCHECK rapidcheck REQUIRED)
add_subdirectory(fuzz)
target_link_libraries(core-tests PRIVATE ${RAPIDCHECK} fuzz_targets)

add_test(NAME languages COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/translations/languages.test.mjs)
add_test(NAME makecode COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/makecode/makecode.test.mjs)
add_test(NAME sharing COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/platforms/sharing.test.mjs)
add_test(NAME platforms COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/platforms/platforms.test.mjs)

if(WIN32)
    add_test(NAME threadlocals
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/threadlocals.sh ${CMAKE_OBJDUMP}
            ${PROJECT_BINARY_DIR})
    # It counts all the compilers on the computer.
    set_property(TEST jobtest PROPERTY RUN_SERIAL ON)
endif()

set(makecode_environment PXT_CORE_DIR=${PXT_CORE_DIR} PXT_MICROBIT_DIR=${PXT_MICROBIT_DIR}
    SNAKE_SCHOOL=${snake_school})
foreach(scale 1.5 2)
    add_test(NAME scale-${scale} COMMAND app-tests schoolcomputertest nothingIsClippedInGerman)
    # Wine passes on a variable of Qt's only under this name.
    set_property(TEST scale-${scale} PROPERTY ENVIRONMENT_MODIFICATION
        QT_SCALE_FACTOR=set:${scale} WINEQT_SCALE_FACTOR=set:${scale})
endforeach()
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT ${timeout} ENVIRONMENT
    "${makecode_environment};LUPDATE=$<TARGET_FILE:Qt6::lupdate>")
set_property(TEST platforms APPEND PROPERTY ENVIRONMENT XTERM_DIR=${XTERM_DIR})

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
if(WIN32)
    list(FILTER benchmarks INCLUDE REGEX "/(cup|main|systems|timings)\\.cpp$")
endif()
add_executable(snake-benchmark ${benchmarks})
target_link_libraries(snake-benchmark PRIVATE test_support)
add_custom_target(benchmark USES_TERMINAL
    COMMAND ${CMAKE_COMMAND} -E env ${makecode_environment} $<TARGET_FILE:snake-benchmark>)
