pkg_check_modules(TreeSitter REQUIRED IMPORTED_TARGET tree-sitter)

set(grammar ${TYPESCRIPT_GRAMMAR_DIR}/typescript/src)
add_library(typescript_grammar STATIC ${grammar}/parser.c ${grammar}/scanner.c)
target_include_directories(typescript_grammar PRIVATE ${grammar})
target_compile_options(typescript_grammar PRIVATE -O1)
set_target_properties(typescript_grammar PROPERTIES UNITY_BUILD OFF)

set(extractor ${CMAKE_CURRENT_SOURCE_DIR}/tools/extract-facts.ts)
set(facts ${CMAKE_CURRENT_BINARY_DIR}/microbit-facts.json)
add_custom_command(OUTPUT ${facts}
    COMMAND ${ESBUILD} ${extractor} --log-level=warning --outfile=extract-facts.cjs
    COMMAND ${NODE} extract-facts.cjs ${PXT_MICROBIT_DIR} ${facts}
    DEPENDS ${extractor} VERBATIM)
snake_resources(facts ${CMAKE_CURRENT_BINARY_DIR} ${facts})

snake_library(program PUBLIC snake_base PRIVATE PkgConfig::TreeSitter typescript_grammar snake_facts)
