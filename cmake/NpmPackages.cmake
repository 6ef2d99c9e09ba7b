# Pinned npm tarballs, taken without their dependencies and without running their scripts.
# All presets share one cache; fill it beforehand to configure offline.
set(SNAKE_DEPS_DIR ${PROJECT_SOURCE_DIR}/.deps CACHE PATH "Where npm tarballs are unpacked")

function(snake_npm_package variable name version sha256)
    set(folder ${SNAKE_DEPS_DIR}/${name}-${version})
    set(${variable} ${folder}/package PARENT_SCOPE)
    if(EXISTS ${folder}/complete)
        return()
    endif()

    message(STATUS "Fetching ${name} ${version} with npm")
    find_program(NPM npm REQUIRED)
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND ${NPM} pack --loglevel=error --ignore-scripts ${name}@${version}
        WORKING_DIRECTORY ${folder} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    set(tarball ${folder}/${name}-${version}.tgz)
    file(SHA256 ${tarball} actual)
    if(NOT actual STREQUAL sha256)
        message(FATAL_ERROR "${tarball} has SHA-256 ${actual}, not the pinned ${sha256}")
    endif()
    file(ARCHIVE_EXTRACT INPUT ${tarball} DESTINATION ${folder})
    file(REMOVE ${tarball})
    file(TOUCH ${folder}/complete)
endfunction()

snake_npm_package(TYPESCRIPT_GRAMMAR_DIR tree-sitter-typescript 0.23.2
    0fdf63c35930a75885145d75ee63cb879da2d49db9bfe454bd8e60b08ba778a1)
snake_npm_package(PXT_MICROBIT_DIR pxt-microbit 9.1.1
    b0885ffb255df740f29802f5a29a510766be0e13e2682b23c6b0051c4da4dff6)

if(BUILD_TESTING)
    snake_npm_package(PXT_CORE_DIR pxt-core 13.0.1
        049331a7757cf45aad38f111743c8c5fa5843a9ac0e5407439c38301d1aa0d38)
    snake_npm_package(TYPESCRIPT_DIR typescript 5.9.3
        10e108c9cf7d5f2879053dff18515fb405abf2ccef63eaaf017d9c571687a1d3)
endif()
