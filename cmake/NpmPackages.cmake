# Pinned npm tarballs, taken without their dependencies and without running their scripts.
# All presets share one cache; fill it beforehand to configure offline.
set(SNAKE_DEPS_DIR ${PROJECT_SOURCE_DIR}/.deps CACHE PATH "Where npm tarballs are unpacked")

function(snake_npm_package variable name version sha256)
    string(REGEX REPLACE "^@(.+)/" "\\1-" file_name ${name})
    set(folder ${SNAKE_DEPS_DIR}/${file_name}-${version})
    set(${variable} ${folder}/package PARENT_SCOPE)
    set_property(GLOBAL APPEND PROPERTY snake_npm_folders ${folder}/package) # For their licences.
    if(EXISTS ${folder}/complete)
        return()
    endif()

    message(STATUS "Fetching ${name} ${version} with npm")
    find_program(NPM npm REQUIRED)
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND ${NPM} pack --loglevel=error --ignore-scripts ${name}@${version}
        WORKING_DIRECTORY ${folder} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    set(tarball ${folder}/${file_name}-${version}.tgz)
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

snake_npm_package(JAVASCRIPT_GRAMMAR_DIR tree-sitter-javascript 0.23.1
    90e80b25a67517a4daf6ad751557bee21efbda7b7a5a554897933245d1734398)
snake_npm_package(CPP_GRAMMAR_DIR tree-sitter-cpp 0.23.4
    615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
snake_npm_package(PXT_CORE_DIR pxt-core 13.0.1
    049331a7757cf45aad38f111743c8c5fa5843a9ac0e5407439c38301d1aa0d38)
snake_npm_package(LZMA_DIR lzma 2.3.2
    8bdab21a2d4f108f85c500fde1a632d0d859eba71f14cc921d60d7c5c99b8f68)
snake_npm_package(TYPESCRIPT_DIR typescript 5.9.3
    10e108c9cf7d5f2879053dff18515fb405abf2ccef63eaaf017d9c571687a1d3)
snake_npm_package(ANSI_DIR ansi 0.3.1
    0705a9e9831b1fef1b84c84bc2e8e627634a49ffb8853887d158cbe268106e49)
snake_npm_package(KEYPRESS_DIR keypress 0.2.1
    ad6c5c0bf3e99823c342363232455b3c05423ee290a3d23431786869f64a323f)
snake_npm_package(JQUERY_DIR jquery 3.8.0
    8d962d4569b757756cf21fc5f72a5185cbf299e9c5b71a6995a65f57c5a0e48f)
snake_npm_package(XTERM_DIR @xterm/headless 5.5.0
    b4f1f94f36255d9bf8ed3e04f7453385b0a23b21b0fa5978deda19dacb56c7f2)
snake_npm_package(COLOR_NAME_DIR color-name 1.1.4
    507b7c4461e8eb941355af9a59e9a7e02cd0e7c6176b48d1809766344f3f1708)
snake_npm_package(COLORD_DIR colord 2.14.1
    c3c67ba4f92e75358dcfa7e968de37f529338c20faee804104ead2e4045245a7)
snake_npm_package(PARSE5_DIR parse5 7.3.0
    9316ca7af41da9e85071b62b9605aa0a6aaeb0463f833c29e7a331e7898f0420)
snake_npm_package(ENTITIES_DIR entities 6.0.1
    a4de957ab0852f6c91eae59a6000ced5a25a04f0b6e1c3062fbad732a6b5479d)
snake_npm_package(CSS_TREE_DIR css-tree 3.1.0
    9d87a606c7ce6cff51a8c546a0a601b83c0a7017988fceec9f21a4d382d59815)
snake_npm_package(CSS_SELECT_DIR css-select 5.2.2
    ab3c2a9c47abc354e4bb539f66746da87c80ed9e9623f4b0940147d0a1b2ae75)
snake_npm_package(CSS_WHAT_DIR css-what 6.2.2
    275ef51d6c04b5f6e2441d73fa3503c5ac525cd82ef4ca55f022eeacaf227ab0)
snake_npm_package(NTH_CHECK_DIR nth-check 2.1.1
    45dc0a2bc34205656c0fbe8374c725c04b71b40e739b74c9fc763480c8063642)
snake_npm_package(BOOLBASE_DIR boolbase 1.0.0
    69628ff8092c5ff940ea4a0f29da98d520615bae138755c9e059033606c6caa8)

# Those that the boards' scripts import.
set(BOARD_PACKAGE_ALIASES --alias:ansi=${ANSI_DIR} --alias:keypress=${KEYPRESS_DIR}
    --alias:colord=${COLORD_DIR}/index.mjs)
