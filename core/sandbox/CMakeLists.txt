pkg_check_modules(JavaScriptCore REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(Vterm REQUIRED IMPORTED_TARGET vterm)

set(out ${CMAKE_CURRENT_BINARY_DIR})
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(facts ${PROJECT_BINARY_DIR}/core/program/microbit-facts.json)
set(platform_facts ${PROJECT_BINARY_DIR}/core/program/platform-facts.json)

# What the child executables share. They go without sanitizers, whose runtimes need system calls
# that a child gives up.
add_library(snake_child STATIC confinement.cpp parentline.cpp)
target_include_directories(snake_child PUBLIC ${here})
target_link_libraries(snake_child PRIVATE PkgConfig::Seccomp)
target_compile_options(snake_child PUBLIC -fno-sanitize=all)
target_link_options(snake_child INTERFACE -fno-sanitize=all)
snake_warnings(snake_child)

add_library(snake_engine STATIC engine.cpp)
target_link_libraries(snake_engine PUBLIC snake_child PRIVATE PkgConfig::JavaScriptCore)
snake_warnings(snake_engine)

add_executable(snake-school-sandbox main.cpp terminalscreen.cpp)

file(GLOB scripts CONFIGURE_DEPENDS */*.ts)
foreach(board microbit terminal canvas browser)
    # The aliases after the facts serve the real `ansi` and `keypress`.
    add_custom_command(OUTPUT ${out}/${board}.c
        COMMAND ${ESBUILD} ${here}/${board}/main.ts --bundle --log-level=warning --outfile=${board}.js
            --alias:microbit-facts=${facts} --alias:platform-facts=${platform_facts}
            --alias:ansi=${ANSI_DIR} --alias:keypress=${KEYPRESS_DIR}
            --alias:events=${here}/terminal/events.ts --alias:assert=${here}/terminal/internals.ts
            --alias:string_decoder=${here}/terminal/internals.ts
        COMMAND ${CMAKE_COMMAND} -DINPUT=${board}.js -DOUTPUT=${board}.c -DNAME=${board}Script
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
        DEPENDS ${scripts} ${facts} ${platform_facts} VERBATIM)
    target_sources(snake-school-sandbox PRIVATE ${out}/${board}.c)
    set_source_files_properties(${out}/${board}.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()

target_link_libraries(snake-school-sandbox PRIVATE snake_engine PkgConfig::Vterm)
add_dependencies(snake-school-sandbox snake_facts)
snake_warnings(snake-school-sandbox)

add_custom_target(typecheck
    COMMAND ${NODE} ${TYPESCRIPT_DIR}/bin/tsc --project ${PROJECT_SOURCE_DIR}/core VERBATIM)
