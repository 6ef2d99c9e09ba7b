pkg_check_modules(Vterm REQUIRED IMPORTED_TARGET GLOBAL vterm)

# A child executable for the boards in the given folders. Each has its board's id and a main.ts.
function(snake_sandbox target)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set(facts ${PROJECT_BINARY_DIR}/core/program/microbit-facts.json)
    set(platform_facts ${PROJECT_BINARY_DIR}/core/program/platform-facts.json)
    file(GLOB scripts CONFIGURE_DEPENDS ${here}/*/*.ts ${here}/*/*.json *.ts)

    add_executable(${target} ${here}/main.cpp ${here}/terminalscreen.cpp)
    foreach(folder ${ARGN})
        cmake_path(ABSOLUTE_PATH folder)
        cmake_path(GET folder FILENAME board)
        # The aliases after the facts serve the real `ansi` and `keypress`.
        add_custom_command(OUTPUT ${board}.c
            COMMAND ${ESBUILD} ${folder}/main.ts --bundle --minify-whitespace --log-level=warning
                --outfile=${board}.js
                --alias:microbit-facts=${facts} --alias:platform-facts=${platform_facts}
                ${BOARD_PACKAGE_ALIASES}
                --alias:events=${here}/terminal/events.ts --alias:assert=${here}/terminal/internals.ts
                --alias:string_decoder=${here}/terminal/internals.ts
            COMMAND ${CMAKE_COMMAND} -DINPUT=${board}.js -DOUTPUT=${board}.c -DNAME=${board}Script
                -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
            DEPENDS ${scripts} ${facts} ${platform_facts} VERBATIM)
        target_sources(${target} PRIVATE ${board}.c)
        set_source_files_properties(${board}.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        string(APPEND declarations "extern \"C\" const char *const ${board}Script;\n")
        string(APPEND rows "{\"${board}\", ${board}Script},")
    endforeach()
    file(CONFIGURE OUTPUT boardscripts.h CONTENT "#include <map>\n#include <string>\n${declarations}\
inline std::map<std::string, const char *> boardScripts() { return {${rows}}; }\n")

    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE snake_engine PkgConfig::Vterm)
    add_dependencies(${target} snake_facts)
    snake_warnings(${target})
endfunction()

snake_sandbox(snake-school-sandbox microbit terminal canvas browser)

add_custom_target(typecheck
    COMMAND ${NODE} ${TYPESCRIPT_DIR}/bin/tsc --project ${PROJECT_SOURCE_DIR}/core VERBATIM)
