pkg_check_modules(JavaScriptCore REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)

set(out ${CMAKE_CURRENT_BINARY_DIR})
set(extractor ${CMAKE_CURRENT_SOURCE_DIR}/tools/extract-facts.ts)
add_custom_command(OUTPUT ${out}/microbit-facts.json
    COMMAND ${ESBUILD} ${extractor} --log-level=warning --outfile=extract-facts.cjs
    COMMAND ${NODE} extract-facts.cjs ${PXT_MICROBIT_DIR} microbit-facts.json
    DEPENDS ${extractor} VERBATIM)

file(GLOB scripts CONFIGURE_DEPENDS common/*.ts microbit/*.ts)
add_custom_command(OUTPUT ${out}/microbit.c
    COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/microbit/main.ts --bundle --log-level=warning
        --alias:microbit-facts=./microbit-facts.json --outfile=microbit.js
    COMMAND ${CMAKE_COMMAND} -DINPUT=microbit.js -DOUTPUT=microbit.c -DNAME=microbitScript
        -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${scripts} ${out}/microbit-facts.json VERBATIM)

add_executable(snake-school-sandbox main.cpp engine.cpp confinement.cpp ${out}/microbit.c)
target_link_libraries(snake-school-sandbox PRIVATE PkgConfig::JavaScriptCore PkgConfig::Seccomp)
snake_warnings(snake-school-sandbox)

if(BUILD_TESTING)
    add_custom_target(typecheck
        COMMAND ${NODE} ${TYPESCRIPT_DIR}/bin/tsc --project ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
endif()
