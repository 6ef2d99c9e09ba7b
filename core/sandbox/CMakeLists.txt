pkg_check_modules(JavaScriptCore REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)

set(out ${CMAKE_CURRENT_BINARY_DIR})
set(facts ${PROJECT_BINARY_DIR}/core/program/microbit-facts.json)

file(GLOB scripts CONFIGURE_DEPENDS common/*.ts microbit/*.ts)
add_custom_command(OUTPUT ${out}/microbit.c
    COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/microbit/main.ts --bundle --log-level=warning
        --alias:microbit-facts=${facts} --outfile=microbit.js
    COMMAND ${CMAKE_COMMAND} -DINPUT=microbit.js -DOUTPUT=microbit.c -DNAME=microbitScript
        -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${scripts} ${facts} VERBATIM)

add_executable(snake-school-sandbox main.cpp engine.cpp confinement.cpp ${out}/microbit.c)
target_link_libraries(snake-school-sandbox PRIVATE PkgConfig::JavaScriptCore PkgConfig::Seccomp)
add_dependencies(snake-school-sandbox snake_facts)
# With AddressSanitizer's runtime in it, the sandbox dies before its first answer.
target_compile_options(snake-school-sandbox PRIVATE -fno-sanitize=all)
target_link_options(snake-school-sandbox PRIVATE -fno-sanitize=all)
snake_warnings(snake-school-sandbox)

if(BUILD_TESTING)
    add_custom_target(typecheck
        COMMAND ${NODE} ${TYPESCRIPT_DIR}/bin/tsc --project ${PROJECT_SOURCE_DIR}/core VERBATIM)
endif()
