pkg_check_modules(Vterm REQUIRED IMPORTED_TARGET vterm)

set(out ${CMAKE_CURRENT_BINARY_DIR})
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(facts ${PROJECT_BINARY_DIR}/core/program/microbit-facts.json)
set(platform_facts ${PROJECT_BINARY_DIR}/core/program/platform-facts.json)

add_executable(snake-school-sandbox main.cpp terminalscreen.cpp)

file(GLOB scripts CONFIGURE_DEPENDS */*.ts */*.json)
foreach(board microbit terminal canvas browser)
    # The aliases after the facts serve the real `ansi` and `keypress`.
    add_custom_command(OUTPUT ${out}/${board}.c
        COMMAND ${ESBUILD} ${here}/${board}/main.ts --bundle --log-level=warning --outfile=${board}.js
            --alias:microbit-facts=${facts} --alias:platform-facts=${platform_facts}
            ${BOARD_PACKAGE_ALIASES}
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
